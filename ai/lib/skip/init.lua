-- What every skip knows, so that an opponent can be just its own ideas. See docs/opponents.md.
local choice = require("skip.choice")
local house = require("skip.house")
local shots = require("skip.shots")
local sweeper = require("skip.sweeper")

---@class skip
local skip = {
  shotRock = house.shotRock,
  lies = house.lies,
  lead = house.lead,
  ours = house.ours,
  theirs = house.theirs,
  guards = house.guards,
  isCovered = house.isCovered,
  worth = house.worth,
  isLegal = house.isLegal,
  isFoul = house.isFoul,

  draw = shots.draw,
  safeDraw = shots.safeDraw,
  guard = shots.guard,
  comeAround = shots.comeAround,
  freeze = shots.freeze,
  takeout = shots.takeout,
  hitAndRoll = shots.hitAndRoll,
  raise = shots.raise,

  value = choice.value,
  best = choice.best,
  highest = choice.highest,

  sweep = sweeper.sweep,
  letStand = house.letStand,
}

return skip
