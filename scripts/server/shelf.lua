-- The server's games on the disk: a file of JSON Lines for each, which is only ever added to.
local errors = require("base.errors")
local files = require("base.files")
local formats = require("store.formats")
local json = require("base.json")
local platform = require("base.platform")
local syncing = require("base.platform.syncing")

local shelf = {}

local LARGEST = 16 << 20

---@class Shelf
---@field folder string
---@field idleSeconds number for which a game is kept after its last line
---@field count integer of games

---@class Shelved
---@field path string
---@field size integer of its whole lines

---@param self Shelf
---@param inUse table<string, unknown> by id
function shelf.clear(self, inUse)
  self.count = 0
  for _, name in ipairs(platform.list(self.folder)) do
    local id = name:match("^(%x+)%.jsonl$")
    local path = self.folder .. "/" .. name
    if id and not inUse[id] and platform.stat(path).time < os.time() - self.idleSeconds then
      os.remove(path)
    elseif id then
      self.count = self.count + 1
    end
  end
end

---@param folder string
---@param idleSeconds number
---@return Shelf
function shelf.open(folder, idleSeconds)
  platform.makeFolder(folder, true)
  local self = { folder = folder, idleSeconds = idleSeconds, count = 0 }
  shelf.clear(self, {})
  return self
end

---A last line that a kill cut short was never acknowledged, and is passed over.
---@param self Shelf
---@param id string
---@return Shelved
---@return table[] lines none if there is no such game
function shelf.take(self, id)
  local path = ("%s/%s.jsonl"):format(self.folder, id)
  local shelved = { path = path, size = 0 }
  local lines = {}
  if platform.stat(path).size == 0 then return shelved, lines end
  errors.within({ file = path }, function()
    local file <close> = assert(io.open(path, "rb"))
    for line in file:read(LARGEST):gmatch("[^\n]*\n") do
      table.insert(lines, json.decode(line))
      shelved.size = shelved.size + #line
    end
    return lines[1] and formats.upgrade("hosted", lines[1])
  end)
  return shelved, lines
end

---@param self Shelf
---@param shelved Shelved
function shelf.remove(self, shelved)
  assert(os.remove(shelved.path))
  self.count = self.count - 1
end

---It yields until the line is on the disk.
---@param shelved Shelved
---@param line string
function shelf.add(shelved, line)
  if shelved.size + #line >= LARGEST then
    errors.fail("it is over the limit of %d MB", LARGEST >> 20)
  end
  local _, problem = errors.try(syncing.append, shelved.path, shelved.size, line .. "\n")
  if problem and shelved.size == 0 and platform.stat(shelved.path).size == 0 then
    os.remove(shelved.path)
  end
  if problem then
    io.stderr:write(
      ("hogline: cannot add to %s: %s\n"):format(files.shorten(shelved.path), problem.cause)
    )
    error(problem)
  end
  shelved.size = shelved.size + #line + 1
end

return shelf
