-- The practice board as it was last set up, kept among the user's positions.
local errors = require("base.errors")
local files = require("base.files")
local library = require("base.library")
local position = require("store.position")

local lastboard = {}

local NAME = "last-board"
local SET_ASIDE = "earlier-board-1"
local LARGEST = 64 * 1024
-- Tells the file from one that the user has saved under the same name.
local HEADING = "-- The practice board writes this file again whenever it changes.\n"

---@return string
function lastboard.path() return ("%s/%s.lua"):format(library.userFolder("position"), NAME) end

---@return string? text of the file, after any heading
---@return boolean? isOurs
local function read()
  if not files.kind(lastboard.path()) then return nil end
  local text = files.read(lastboard.path(), LARGEST)
  if text:sub(1, #HEADING) ~= HEADING then return text, false end
  return text:sub(#HEADING + 1), true
end

---@return Position? if a board has been kept
---@return string? text that it was read from
function lastboard.load()
  local text, isOurs = read()
  if not isOurs then return nil end
  return position.read(lastboard.path(), {}), text
end

---@param text string of a position
---@return boolean
function lastboard.holds(text)
  local stored, isOurs = read()
  return isOurs == true and stored == text
end

---@param text string of a position
---@return string? name that it was given, unless the user had saved it already
local function setAside(text)
  for _, entry in ipairs(library.list("position")) do
    local isOther = entry.path ~= lastboard.path()
    if isOther and errors.try(files.read, entry.path, LARGEST) == text then return nil end
  end
  local entry = library.place("position", library.unusedName("position", SET_ASIDE))
  files.write(entry.path, text)
  return entry.name
end

---Writes over only an earlier state of the same board. Any other, such as another window's, is set aside.
---@param text string of a position
---@param earlier? string this board's, as it was last loaded or written
---@return string? name of what was set aside
function lastboard.write(text, earlier)
  local stored = read()
  local name
  if stored and stored ~= earlier then name = setAside(stored) end
  files.write(lastboard.path(), HEADING .. text, { replace = true })
  return name
end

return lastboard
