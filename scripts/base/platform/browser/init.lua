-- Stands in for base.platform in a browser. The files are in memory, and the page stores them. Nothing may
-- block there, so to wait is to yield to the page.
local fail = require("base.errors").fail
local page = require("host.page")
local paths = require("host.paths")

local platform = { now = page.now, cores = page.cores, randomBytes = page.randomBytes }

local BUNDLED = paths.home .. "/"
local bundledStats = {}

---What only a page can do.
---@class Page
---@field edit fun() opens the editor
---@field files fun() opens the list of the user's files
---@field share fun(text: string) offers a link that holds it
---@field shareText fun(text: string) offers that line to copy or send, with the page's address after it
---@field shareLink fun(heading: string, link: string)
---@field address fun(): string
---@field download fun(name: string, bytes: string)
---@field mark fun(problem: Problem) in the editor
platform.page = {
  edit = function() page.tell({ edit = true }) end,
  files = function() page.tell({ files = true }) end,
  share = function(text) page.tell({ share = text }) end,
  shareText = function(text) page.tell({ shareText = text }) end,
  shareLink = function(heading, link) page.tell({ shareLink = link, heading = heading }) end,
  address = function() return page.address() end,
  download = function(name, bytes) page.tell({ download = name, bytes = bytes }) end,
  mark = function(problem) page.tell({ problem = problem }) end,
}

---The window watches hundreds of bundled files. Here they never change, so the page is asked only once.
---@param path string
---@return host.Stat
function platform.stat(path)
  local stat = bundledStats[path]
  if stat then return stat end
  stat = page.stat(path)
  local isBundled = path:sub(1, #BUNDLED) == BUNDLED and not path:find("..", 1, true)
  if isBundled then bundledStats[path] = stat end
  return stat
end

---@return string
function platform.homeFolder() return "/home" end

---Messages then name each of the user's files as the page does.
---@return string
function platform.workingFolder() return "/home/.local/share/hogline" end

---@param path string
---@return string?
function platform.realPath(path) return page.stat(path).kind and path or nil end

---@return integer
function platform.processId() return 1 end

---The display paces the frames.
function platform.sleep() end

---What comes is taken in between yields.
function platform.poll() end

---@param folder string
---@return string[]
function platform.list(folder)
  local names = page.list(folder)
  table.sort(names)
  return names
end

---@param folder string
function platform.makeFolder(folder)
  local reason = page.makeFolder(folder)
  if reason then fail("cannot make the folder %s: %s", folder, reason) end
end

---@generic T
---@param condition fun(): T
---@return T
function platform.await(condition)
  local result = condition()
  while not result do
    coroutine.yield()
    result = condition()
  end
  return result
end

---Work is stopped by ending its worker.
---@return { happened: boolean }
function platform.catchInterrupt()
  return setmetatable({ happened = false }, { __close = function() end })
end

return platform
