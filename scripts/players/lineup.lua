-- Players as they are named, such as "human", "ada,bold=0.8" or "program:COMMAND", and as they are stored.
local errors = require("base.errors")
local shape = require("base.shape")
local fail = require("base.errors").fail
local files = require("base.files")
local knobs = require("players.knobs")
local library = require("base.library")
local person = require("players.kinds.person")
local players = require("players")
local strings = require("base.strings")
local tables = require("base.tables")

local lineup = {}

lineup.HUMAN = person.NAME

local STAND_IN = "rival"

---The players that were typed on the command line. No file can add to them.
---@alias Typed table<string, true>

---Its knobs are as typed, until players.check has seen them.
---@param choice string
---@param typed? Typed
---@return Player
function lineup.player(choice, typed)
  for _, name in ipairs(players.KINDS) do
    local named = players.kinds[name].named
    local player = named and named(choice, typed)
    if player then return player end
  end
  return fail('there is no player "%s"', choice)
end

---For a command that only a script can serve.
---@param choice string
---@return Player
function lineup.opponent(choice)
  local player = lineup.player(choice)
  return player.path and player
    or fail('this needs an opponent that is a Lua file, and "%s" is not one', choice)
end

---The game's own, whatever the user has under that name.
---@return Player
function lineup.champion()
  return { kind = "script", name = "Champion", path = library.bundled("opponent", "champion").path }
end

---Two with one name are told apart by their colours.
---@param red Player
---@param yellow Player
---@return table<hogline.Team, Player>
function lineup.pair(red, yellow)
  local pair = { red = red, yellow = yellow }
  if red.name ~= yellow.name then return pair end
  for team, player in pairs(pair) do
    local colour = strings.capitalised(team)
    player.name = players.isLocal(player) and colour or colour .. " " .. player.name
  end
  return pair
end

---@param player Player
---@return string as a table of results has it
function lineup.label(player)
  if not player.path then return player.name:lower() end
  return library.nameOf(player.path) .. knobs.text(player.knobs)
end

---@class StoredPlayer
---@field name string
---@field path? string unless it is a person. It is empty for an opponent that has no file.
---@field knobs? table<string, number>
---@field error? number

lineup.STORED = shape.record({
  { "name", shape.label, required = true },
  { "path", shape.text },
  { "knobs", knobs.SET },
  { "error", shape.number(0, 3) },
})

---@param player Player
---@return StoredPlayer
function lineup.stored(player)
  local stored = { name = player.name, knobs = player.knobs, error = player.error }
  if players.isLocal(player) then return stored end
  stored.path = player.path and library.reference("opponent", player.path) or ""
  return stored
end

---@param stored StoredPlayer
---@return Player which `lineup.find` must find before it plays
function lineup.restore(stored)
  return tables.copy(stored, { kind = stored.path and "script" or "person" }) --[[@as Player]]
end

---@param player Player that was stored
---@return Player as its file is now
---@return string? news if another has to stand in
function lineup.find(player)
  local path = player.path
  if not path or path:find("^/") and files.kind(path) == "file" then return player end
  local entry = errors.try(library.named, "opponent", library.nameOf(path))
  if entry then return tables.copy(player, { path = entry.path }) end
  local standIn = lineup.opponent(STAND_IN)
  local news = ("%s is not here, so %s plays on"):format(player.name, standIn.name)
  return tables.copy(player, { name = standIn.name, path = standIn.path }), news
end

return lineup
