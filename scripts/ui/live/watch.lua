-- Notices saved files. It compares what stat says instead of subscribing to events, so it does
-- not matter whether an editor writes in place, renames over the file or swaps a whole folder.
local files = require("base.files")
local uv = require("luv")

local watch = {}

-- A mod folder could hold anything, such as a link to itself or a checkout with its history.
local DEEPEST, MOST_FILES = 5, 2000

---@class Watch
---@field seen table<string, string> by path
---@field due number the clock time of the next look

---@param stat? table
---@return string
local function signature(stat)
  if not stat then return "missing" end
  return ("%d %d %d.%d %d.%d"):format(
    stat.ino,
    stat.size,
    stat.mtime.sec,
    stat.mtime.nsec,
    stat.ctime.sec,
    stat.ctime.nsec
  )
end

---The Lua files in and under some folders.
---@param folders string[]
---@return string[]
function watch.luaFiles(folders)
  local found, visits = {}, 0
  local function visit(folder, depth)
    for _, name in ipairs(files.list(folder)) do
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
---@param singles table<string, true> which are watched from the first time they are listed
---@return table<string, string> seen
---@return table<string, true> changed
function watch.look(previous, folders, singles)
  local seen, changed = {}, {}
  for _, path in ipairs(watch.luaFiles(folders)) do
    seen[path] = signature(uv.fs_stat(path))
    if previous and not previous[path] then changed[path] = true end
  end
  for path in pairs(singles) do
    seen[path] = seen[path] or signature(uv.fs_stat(path))
  end
  for path, was in pairs(previous or {}) do
    if (seen[path] or signature(uv.fs_stat(path))) ~= was then changed[path] = true end
  end
  return seen, changed
end

return watch
