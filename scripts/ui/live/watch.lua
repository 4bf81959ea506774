-- Notices saved files. It compares what stat says instead of subscribing to events, so it does
-- not matter whether an editor writes in place, renames over the file or swaps a whole folder.
local platform = require("base.platform")

local watch = {}

-- A mod folder could hold anything, such as a link to itself or a checkout with its history.
local DEEPEST, MOST_FILES = 5, 2000

---@class Watch
---@field seen table<string, string> by path
---@field due number the clock time of the next look

---The Lua files in and under some folders.
---@param folders string[]
---@return string[]
function watch.luaFiles(folders)
  local found, visits = {}, 0
  local function visit(folder, depth)
    for _, name in ipairs(platform.list(folder)) do
      local path = folder .. "/" .. name
      visits = visits + 1
      if visits > MOST_FILES then return end
      if name:lower():match("%.lua$") then
        found[#found + 1] = path
      elseif depth < DEEPEST then
        visit(path, depth + 1)
      end
    end
  end
  for _, folder in ipairs(folders) do
    visit(folder, 1)
  end
  return found
end

---@param previous? table<string, string>
---@param folders string[] in which a file that comes or goes is a change
---@param singles table<string, unknown> which are watched from the first time they are listed
---@return table<string, string> seen
---@return table<string, true> changed
function watch.look(previous, folders, singles)
  local seen, changed = {}, {}
  for _, path in ipairs(watch.luaFiles(folders)) do
    seen[path] = platform.stat(path).stamp
    if previous and not previous[path] then changed[path] = true end
  end
  for path in pairs(singles) do
    seen[path] = seen[path] or platform.stat(path).stamp
  end
  for path, was in pairs(previous or {}) do
    if (seen[path] or platform.stat(path).stamp) ~= was then changed[path] = true end
  end
  return seen, changed
end

---@param paths table<string, true>
---@param folder string
---@return boolean
function watch.anyWithin(paths, folder)
  for path in pairs(paths) do
    if path:sub(1, #folder + 1) == folder .. "/" then return true end
  end
  return false
end

return watch
