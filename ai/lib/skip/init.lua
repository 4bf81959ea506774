-- What every skip knows, so that an opponent can be just its own ideas. See docs/opponents.md.
local choice = require("skip.choice")
local needingView = require("skip.checks").needingView
local house = require("skip.house")
local shots = require("skip.shots")
local slips = require("skip.slips")
local sweeper = require("skip.sweeper")
local values = require("skip.values")

---@class skip
local skip = {
  shotRock = needingView(house.shotRock),
  lies = needingView(house.lies),
  lead = needingView(house.lead),
  ours = needingView(house.ours),
  theirs = needingView(house.theirs),
  guards = needingView(house.guards),
  isCovered = needingView(house.isCovered),
  worth = needingView(house.worth),
  isLegal = needingView(house.isLegal),
  isFoul = needingView(house.isFoul),

  draw = needingView(shots.draw),
  safeDraw = needingView(shots.safeDraw),
  guard = needingView(shots.guard),
  comeAround = needingView(shots.comeAround),
  freeze = needingView(shots.freeze),
  takeout = needingView(shots.takeout),
  hitAndRoll = needingView(shots.hitAndRoll),
  raise = needingView(shots.raise),

  odds = needingView(values.odds),
  value = needingView(values.of),
  best = needingView(choice.best),
  highest = choice.highest,
  slips = slips.spread,

  sweep = sweeper.sweep,
  swept = needingView(sweeper.swept),
  letStand = needingView(house.letStand),
  chooseOption = needingView(house.chooseOption),
}

return skip
