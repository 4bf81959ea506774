-- A view as it crosses to an opponent's process: plain data, from which the ice is built again.
local ices = require("match.ices")
local knobs = require("players.knobs")
local misses = require("curling.misses")
local rotation = require("curling.rotation")
local scorer = require("match.scorer")
local tables = require("base.tables")

local facts = {}

---@class Facts: hogline.View
---@field ice? hogline.Ice
---@field iceKnobs hogline.Knobs
---@field thrower? hogline.Thrower
---@field throwers? table<hogline.Team, hogline.Thrower[]>
---@field error? hogline.Slip
---@field errorOf? function
---@field scoreEnd? function
---@field ownScoring? SharedRules
---@field knobs? table<string, number> only those of the opponent's that have been set

-- An ice is built once for each table of knobs, and each request brings a new table.
local latest

---@param told Facts
---@return hogline.Ice
function facts.ice(told)
  if not latest or ices.difference(latest, told.iceKnobs) then latest = told.iceKnobs end
  return ices.build(latest)
end

---@param told Facts|hogline.View
---@return hogline.Thrower
function facts.thrower(told)
  local lineup = told.lineups[told.team]
  local stone = told.stonesPerTeam - told.stonesLeft + 1
  return lineup[rotation.player(stone, told.stonesPerTeam, #lineup)]
end

---@param view hogline.View which gains who throws each stone, and how they miss
local function addThrowers(view)
  view.throwers = {}
  for team, lineup in pairs(view.lineups) do
    view.throwers[team] = {}
    for stone = 1, view.stonesPerTeam do
      view.throwers[team][stone] = lineup[rotation.player(stone, view.stonesPerTeam, #lineup)]
    end
  end
  view.thrower = facts.thrower(view)
  view.error = tables.copy(view.thrower.drawError)
  local own = view.thrower
  local level = view.level
  local ice = view.ice
  local top = view.topSpeed
  function view.errorOf(shot, thrower)
    if type(shot) ~= "table" or type(shot.speed) ~= "number" then
      error("view.errorOf takes a shot, with a dot and not a colon", 2)
    end
    thrower = thrower or own
    local thrown = { speed = math.min(shot.speed, top), turn = shot.turn }
    return misses.error(thrower, level, ice, thrown), misses.leaning(thrower, shot.turn)
  end
end

---@param told Facts
---@param opponent? Opponent whose knobs it is to have
---@return hogline.View a fresh one, which may be changed
function facts.open(told, opponent)
  local view = tables.deepCopy(tables.copy(told, { iceKnobs = false, ownScoring = false }))
  view.scoreEnd = scorer.open(told.ownScoring)
  view.ice = facts.ice(told)
  view.options.ice = view.ice
  view.knobs = knobs.values(knobs.declared(opponent and opponent.knobs), told.knobs)
  addThrowers(view)
  -- JSON does not keep 1.0 apart from 1.
  for _, stone in ipairs(view.stones) do
    stone.x = stone.x + 0.0
    stone.y = stone.y + 0.0
  end
  return view
end

return facts
