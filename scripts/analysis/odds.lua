-- The scoreboard table: red's chance of winning by the score, the ends left and the hammer.
-- players/sandbox/odds is the other end.
local position = require("store.position")
local referee = require("match.referee")
local roster = require("players.roster")
local setup = require("store.setup")
local state = require("match.state")
local tables = require("base.tables")
local view = require("turn.view")
local yardstick = require("analysis.yardstick")

local odds = {}

odds.POWER_PLAYS = { "none", "red", "yellow", "both" }
odds.MOST_LEAD = 5
-- The champion plays any earlier end as it does the first of these.
odds.MOST_ENDS = 12
-- How unequal two teams of one level are: one deviation of the logarithm of the ratio of their misses.
-- It is the likeliest for the line scores of 541 international games of doubles, by tests/bench/spread.lua.
odds.SPREAD = 0.45

---@class OddsQuestion
---@field terms Terms
---@field ends integer
---@field teams table<hogline.Team, Player> those that have been chosen
---@field powerPlays string who still has one, from odds.POWER_PLAYS
---@field isEven? boolean two teams that have not been chosen are both just as the level says

---How an end can be set up, when red has the hammer.
---@class Placings
---@field usual hogline.Stone[]
---@field powerPlay? hogline.Stone[]
---@field mayThrowFirst? boolean

---@class OddsRequest
---@field view Facts
---@field placings Placings
---@field powerPlays table<hogline.Team, boolean>
---@field spread number
---@field draws integer that each team throws for the first hammer
---@field mostLead integer

---Its lead and its chances are those of the team with the hammer. They are named `win`; "-2" to "2", after so many
---points in this end; `hammer` and `first`, where it may throw first instead; and `use` and `keep`, of a power play.
---@class OddsCell
---@field hammer hogline.Team or, in doubles, the team that chooses
---@field lead integer
---@field endsLeft integer
---@field chances table<string, number>
---@field blankLosesHammer? boolean

---@class OddsAnswer
---@field cells OddsCell[] that a game can come to
---@field isOfField? boolean the teams are any two of the level
---@field hasPowerPlays? boolean

---@param match Match whose end has been set up, for red
---@return Placings
local function placingsOf(match)
  local placings = {}
  for _, choice in ipairs((state.question(match) or {}).choices or {}) do
    if choice.hammer == "yellow" then
      placings.mayThrowFirst = true
    else
      local name = choice.name:find("^powerPlay") and "powerPlay" or "usual"
      placings[name] = placings[name] or choice.stones
    end
  end
  placings.usual = placings.usual or match.stones
  return placings
end

---@param terms Terms
---@return integer of its ends that a table has
function odds.endsOf(terms) return math.min(terms.ends, odds.MOST_ENDS) end

---@param choices Choices of which the players are not read
---@return OddsQuestion about any two teams of a level
function odds.question(choices)
  local people = { mode = choices.mode or "regulation", red = roster.HUMAN, yellow = roster.HUMAN }
  local terms = setup.terms(tables.copy(choices, people))
  return { terms = terms, ends = odds.endsOf(terms), teams = {}, powerPlays = "none" }
end

---@param question OddsQuestion
---@return boolean whether it is about any two teams of the level
local function isOfField(question)
  for _, player in pairs(question.teams) do
    if player.lineup then return false end
  end
  return not question.isEven
end

---@param question OddsQuestion
---@return OddsRequest|table for the champion, who gives an OddsAnswer
function odds.request(question)
  local terms = question.terms
  yardstick.checkCanJudge(terms, terms.modeFile.name)
  local match = position.match({
    terms = tables.copy(terms, { mode = tables.copy(terms.mode, { ends = question.ends }) }),
    teams = question.teams,
    endsLeft = question.ends,
    toCome = 2 * terms.mode.stonesPerTeam,
    hammer = "red",
    score = { red = 0, yellow = 0 },
    stones = {},
    calls = {},
  })
  match.state = "starting"
  referee.prepare(match)
  local spare = {}
  for _, team in ipairs(state.TEAMS) do
    spare[team] = question.powerPlays == team or question.powerPlays == "both"
  end
  local draws = terms.level.drawForHammer and 1 or 0
  return {
    ask = "odds",
    view = view.facts(match),
    placings = placingsOf(match),
    powerPlays = spare,
    spread = isOfField(question) and odds.SPREAD or 0,
    draws = terms.mode.lastStoneDraw and 2 or draws,
    mostLead = odds.MOST_LEAD,
  }
end

return odds
