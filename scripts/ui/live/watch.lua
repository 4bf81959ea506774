-- Notices saved files. It compares what stat says instead of subscribing to events, so it does
-- not matter whether an editor writes in place, renames over the file or swaps a whole folder.
local platform = require("base.platform")
local tables = require("base.tables")

local watch = {}

-- A mod folder could hold anything, such as a link to itself or a checkout with its history.
local DEEPEST, MOST_FILES = 5, 2000
-- Seconds in which everything is glanced at.
local ROUND = 0.27

---@class Watch
---@field seen table<string, string> stamps of files, by path
---@field folders table<string, string> the same
---@field round string[] all of those
---@field place integer in the round
---@field clock number of the last glance

---The Lua files in and under some folders.
---@param folders string[]
---@return string[]
---@return table<string, string> stamps of the folders
function watch.luaFiles(folders)
  local found, stamps, visits = {}, {}, 0
  local function visit(folder, depth)
    local stat = platform.stat(folder)
    if stat.kind == "file" then return end
    stamps[folder] = stat.stamp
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
  return found, stamps
end

---@param previous? Watch
---@param folders string[] in which a file that comes or goes is a change
---@param singles table<string, unknown> which are watched from the first time they are listed
---@param clock number
---@return Watch
---@return table<string, true> changed
function watch.look(previous, folders, singles, clock)
  local seen, changed, paths, stamps = {}, {}, watch.luaFiles(folders)
  for _, path in ipairs(paths) do
    seen[path] = platform.stat(path).stamp
    if previous and not previous.seen[path] then changed[path] = true end
  end
  for path in pairs(singles) do
    seen[path] = seen[path] or platform.stat(path).stamp
  end
  for path, was in pairs(previous and previous.seen or {}) do
    if (seen[path] or platform.stat(path).stamp) ~= was then changed[path] = true end
  end
  local round = tables.keys(tables.copy(seen, stamps))
  return { seen = seen, folders = stamps, round = round, place = 0, clock = clock }, changed
end

---A whole look would make one frame late, so each frame glances at its share of the files and folders.
---@param self Watch
---@param singles table<string, unknown>
---@param clock number
---@return boolean whether a look is needed
function watch.glance(self, singles, clock)
  for _ = 1, math.ceil(#self.round * math.min((clock - self.clock) / ROUND, 1)) do
    self.place = self.place % #self.round + 1
    local path = self.round[self.place]
    if platform.stat(path).stamp ~= (self.seen[path] or self.folders[path]) then return true end
  end
  self.clock = clock
  for path in pairs(singles) do
    if not self.seen[path] then return true end
  end
  return false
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
