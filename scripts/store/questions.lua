-- What a position may ask: who is throwing, and which calls are to be compared.
local library = require("base.library")
local plays = require("store.plays")
local roster = require("players.roster")
local shape = require("base.shape")
local strings = require("base.strings")
local tables = require("base.tables")
local teamfile = require("players.teamfile")

local questions = {}

questions.MOST_CALLS = 4

---A call of the user's own: in a curler's words, or as a throw.
---@alias Proposal string|ProposedThrow

---@class ProposedThrow: hogline.Shot
---@field means? "place"|"call" its sweepers keep to it. For a place, it is thrown light enough for them to.

---@param name string
---@param lineup? Member[]
---@return Player whose sweepers are the champion's
function questions.team(name, lineup) return roster.restore({ name = name, lineup = lineup }) end

---@param colour hogline.Team
---@param choice string a shooting percentage such as "60%", or a player as on the command line
---@return Player
function questions.chosen(colour, choice)
  local name = strings.capitalised(colour)
  local percent = tonumber(choice:match("^%s*(.-)%s*%%?%s*$"))
  if not percent then
    local player = roster.player(choice)
    return (player.path or player.lineup) and player or questions.team(name)
  end
  local lineup = teamfile.LINEUP({ { draw = percent, hit = percent } }, colour)
  return questions.team(("%s (%g%%)"):format(name, percent), lineup)
end

---A stranger's file must never choose what code is run.
---@type Shape
local function bundledOpponent(value, name)
  return shape.oneOf(table.unpack(library.bundledNames("opponent")))(value, name)
end

local TEAM = shape.record({
  { "title", teamfile.shortLabel, required = true },
  { "opponent", bundledOpponent },
  { "players", teamfile.LINEUP },
})

---@type Shape
local function team(value, name)
  local stored = TEAM(value, name)
  local path = stored.opponent and library.bundled("opponent", stored.opponent).path
  return roster.restore({ name = stored.title, lineup = stored.players, path = path })
end

questions.TEAMS = shape.record({ { "red", team }, { "yellow", team } })

---@param teams table<hogline.Team, Player>
---@return table? unless none has been chosen
function questions.storedTeams(teams)
  local stored = {}
  for colour, player in pairs(teams) do
    local opponent = player.path and library.nameOf(player.path)
    local isBundled = opponent
      and tables.includes(library.bundledNames("opponent"), opponent)
      and library.bundled("opponent", opponent).path == player.path
    stored[colour] =
      { title = player.name, players = player.lineup, opponent = isBundled and opponent or nil }
  end
  return next(stored) and stored or nil
end

local THROW = shape.whole({
  { "means", shape.oneOf("place", "call"), required = false },
  table.unpack(plays.callFields()),
})

---@type Shape
function questions.CALL(value, name)
  return (type(value) == "table" and THROW or shape.label)(value, name)
end

questions.CALLS = shape.list(questions.CALL, 0, questions.MOST_CALLS)

return questions
