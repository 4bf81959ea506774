-- Keeps a game that came in a link among the user's games, once.
local archive = require("store.archive")
local errors = require("base.errors")
local files = require("base.files")
local json = require("base.json")
local record = require("store.record")
local tables = require("base.tables")

local watched = {}

---Tells from a record's first line, which is far quicker than reading it all.
---@param path string
---@param seed integer
---@return boolean
local function hasSeed(path, seed)
  local file <close> = io.open(path, "rb")
  local heading = file and file:read("l") or ""
  return tonumber(heading:match('"seed":(%d+)')) == seed
end

---@param match Match
---@param part Match
---@return boolean whether it begins with all the throws of the other
local function holds(match, part)
  if #match.plays < #part.plays then return false end
  for i, play in ipairs(part.plays) do
    if json.encode({ play.shot }) ~= json.encode({ match.plays[i].shot }) then return false end
  end
  return true
end

---A link to a later end takes the place of one to an earlier end of the same game.
---@param match Match
function watched.keep(match)
  local path = archive.newLinkPath()
  for _, game in ipairs(archive.list()) do
    local kept = hasSeed(game.path, match.seed) and errors.try(record.read, game.path)
    if kept and holds(kept, match) then return end
    if kept and holds(match, kept) and archive.isFromLink(game.path) then path = game.path end
  end
  -- The card leaves out the result and the shots of plays that were inherited.
  local text = record.text(tables.copy(match, { inherited = #match.plays }))
  files.write(path, text, { replace = true })
end

return watched
