-- The games, line-ups, scores and houses that the champion is taught on. Its own play would show it few of them.
local decision = require("search.decision")
local placing = require("analysis.placing")
local referee = require("match.referee")
local setup = require("store.setup")
local slips = require("search.slips")
local state = require("match.state")
local views = require("turn.view")

local variety = {}

-- Mode, ice, level, and the share of the lessons.
local SETTINGS = {
  { "hammer", "hammer", "exact", 3 },
  { "hammer", "hammer", "league", 11 },
  { "hammer", "hammer", "elite", 2 },
  { "drawweight", "drawweight", "exact", 1 },
  { "drawweight", "drawweight", "league", 2 },
  { "sweep", "sweep", "exact", 1 },
  { "sweep", "sweep", "league", 2 },
  { "digital", "fcv1", "exact", 24 },
  { "regulation", "fcv1", "league", 2 },
  { "regulation", "worlds", "exact", 3 },
  { "regulation", "worlds", "league", 9 },
  { "regulation", "worlds", "elite", 26 },
  { "doubles", "worlds", "exact", 1 },
  { "doubles", "worlds", "league", 3 },
  { "doubles", "worlds", "elite", 10 },
}
-- Every game's misses are up to this share bigger or smaller.
local DRIFT = 0.25
-- In some, teams and their players differ: by up to these many times, and a player's draws from their hits too.
local UNEVEN = 0.25
local TEAM_SPREAD = 2
local PLAYER_SPREAD = 4
-- Some ends are joined late, with a few stones scattered, as other teams leave them and as people set them
-- up on the practice board.
local JOINED_LATE = 0.25
local MOST_SCATTERED = 7
local POWER_PLAY = 0.2
-- Of the first quarter of an end's stones, this share are put anywhere, so that it meets every opening.
local ANY_OPENING = 0.3

---@return number from -1 to 1, and most often near 0
local function either() return math.random() - math.random() end

---@return number metres
local function nearMiddle() return 1.7 * math.random() * (2 * math.random() - 1) end

---@return string[] row of the settings
local function anySetting()
  local pick = math.random(100)
  for _, each in ipairs(SETTINGS) do
    pick = pick - each[4]
    if pick <= 0 then return each end
  end
  error("the shares of the settings must add up to 100")
end

---@param usual hogline.Thrower
---@param draws number times their misses
---@param hits number
---@return hogline.Thrower
local function resized(usual, draws, hits)
  return {
    drawError = slips.scaled(usual.drawError, draws),
    hitError = slips.scaled(usual.hitError, hits),
  }
end

---@param usual hogline.Thrower
---@return hogline.Thrower[]
local function anyLineup(usual)
  local team = TEAM_SPREAD ^ (either() + 0.2)
  local lineup = {}
  for place = 1, math.random() < 0.5 and 2 or 4 do
    lineup[place] = resized(usual, team * PLAYER_SPREAD ^ either(), team * PLAYER_SPREAD ^ either())
  end
  return lineup
end

---@return Match whose first end has been set up, on ice that is just as announced
---@return hogline.View with the line-ups
function variety.game()
  local mode, ice, level = table.unpack(anySetting())
  local terms = setup.terms({ mode = mode, ice = ice, level = level, hammer = "red", seed = 1 })
  local match = referee.prepare(state.new(terms))
  local told = views.facts(match)
  local usual = resized(told.lineups.red[1], 1 + DRIFT * either(), 1 + DRIFT * either())
  told.lineups = { red = { usual }, yellow = { usual } }
  if math.random() < UNEVEN and not match.mode.digitalThrows then
    told.lineups = { red = anyLineup(usual), yellow = anyLineup(usual) }
  end
  match.state = "throwing"
  return match, views.open(told)
end

---@param thrown integer stones so far
---@return hogline.Stone[]
local function scatter(thrown)
  local stones = {}
  for id = 1, math.random(0, math.min(thrown, MOST_SCATTERED)) do
    local isGuard = math.random() < 0.4
    local wanted = { x = isGuard and -2 - 3 * math.random() or nearMiddle(), y = nearMiddle() }
    local place = placing.nearest(stones, wanted)
    stones[#stones + 1] = place
      and { id = id, x = place.x, y = place.y, team = state.TEAMS[math.random(2)] }
  end
  return stones
end

---@param match Match which gets its stones, with red to have the hammer
---@param view hogline.View which gets a score and an end
---@return integer stones to come
function variety.setUpEnd(match, view)
  local whole = 2 * match.stonesPerTeam
  local first = math.random() < JOINED_LATE and math.random(whole) or whole
  match.stones = scatter(whole - first)
  if view.question and first == whole then
    match.stones = view.question.choices[math.random() < POWER_PLAY and 3 or 1].stones
  end
  view.score = { red = math.floor(5.5 * either() + 0.5), yellow = 0 }
  view.endNumber = view.ends - math.floor(math.max(view.ends, 3) * math.random() ^ 1.3)
  return first
end

---@param now champion.Situation
---@param shotNumber integer
---@return hogline.Shot? to be played in place of the call: a guard anywhere, or else a draw
function variety.opening(now, shotNumber)
  if 4 * shotNumber > #now.order or math.random() >= ANY_OPENING then return nil end
  local x = math.random() < 0.7 and -2.2 - 3 * math.random() or nearMiddle()
  local y = math.random() < 0.4 and 0.3 * either() or 1 + 0.6 * either()
  local turn = 2 * math.random(2) - 3
  local speed, broom = now.hands.drawSight(x, math.random(2) == 1 and y or -y, turn)
  return speed and decision.shot(now, speed, broom, turn)
end

return variety
