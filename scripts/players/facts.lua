-- A view as it crosses to an opponent's process: plain data, from which the ice is built again.
local ices = require("match.ices")
local knobs = require("players.knobs")
local scorer = require("match.scorer")
local tables = require("base.tables")

local facts = {}

---@class Facts: hogline.View
---@field ice? hogline.Ice
---@field iceKnobs hogline.Knobs
---@field scoreEnd? function
---@field ownScoring? OwnScoring
---@field knobs? table<string, number> only those of the opponent's that have been set

-- An ice is built once for each table of knobs, and each request brings a new table.
local latest

---@param told Facts
---@return hogline.Ice
function facts.ice(told)
  if not latest or ices.difference(latest, told.iceKnobs) then latest = told.iceKnobs end
  return ices.build(latest)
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
  -- JSON does not keep 1.0 apart from 1.
  for _, stone in ipairs(view.stones) do
    stone.x = stone.x + 0.0
    stone.y = stone.y + 0.0
  end
  return view
end

return facts
