-- What every skip knows, so that an opponent can be just its own ideas. See docs/opponents.md.
local choice = require("skip.choice")
local house = require("skip.house")
local names = require("curling.names")
local needingView = require("skip.checks").needingView
local shots = require("skip.shots")
local slips = require("skip.slips")
local sweeper = require("skip.sweeper")
local values = require("skip.values")

---The champion's weights take a moment to read, so only an opponent that asks for them waits.
---@param name string
---@return function
local function champions(name)
  return function(...) return require("champion.init")[name](...) end
end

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
  name = needingView(names.call),

  odds = needingView(values.odds),
  value = needingView(values.of),
  best = needingView(choice.best),
  highest = choice.highest,
  slips = slips.spread,

  sweep = sweeper.sweep,
  swept = needingView(sweeper.swept),
  letStand = needingView(house.letStand),
  chooseOption = needingView(house.chooseOption),

  ---@type fun(view: hogline.View, style?: skip.Style): hogline.Shot
  search = needingView(champions("search")),
  ---@type fun(view: hogline.View, stones?: hogline.Stone[]): number
  winChance = needingView(champions("winChance")),
  ---@type fun(view: hogline.View, shots: hogline.Shot[]): number[]
  winChances = needingView(champions("winChances")),
  ---@type fun(view: hogline.View): hogline.Judge
  winJudge = needingView(champions("winJudge")),
  ---@type fun(view: hogline.View): number[]
  inputs = needingView(champions("inputs")),
  ---@type fun(stone: hogline.SlidingStone, t: number, view: hogline.View): boolean
  sweepToWin = champions("sweepToWin"),
  ---@type fun(view: hogline.View, question: hogline.Question): hogline.Choice
  chooseToWin = needingView(champions("chooseToWin")),
}

return skip
