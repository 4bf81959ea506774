-- What every skip knows, so that an opponent can be just its own ideas. See docs/opponents.md.
local checks = require("skip.checks")
local house = require("skip.house")
local names = require("curling.names")
local options = require("skip.options")
local policy = require("sweepers.policy")
local search = require("search.init")
local shots = require("skip.shots")
local slips = require("search.slips")
local sweepers = require("sweepers.init")
local values = require("skip.values")

local needingView = checks.needingView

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
  best = needingView(values.best),
  highest = search.highest,
  slips = slips.spread,

  sweep = sweepers.new(),
  swept = needingView(policy.swept),
  chooseOption = needingView(options.byWorth),

  ---@type fun(view: hogline.View, style?: skip.Style): hogline.Shot
  search = needingView(
    function(view, style) return champions("search")(view, checks.style(style)) end
  ),
  ---@type fun(view: hogline.View, stones?: hogline.Stone[]): number
  winChance = needingView(champions("winChance")),
  ---@type fun(view: hogline.View, shots: hogline.Shot[]): number[]
  winChances = needingView(champions("winChances")),
  ---@type fun(view: hogline.View): hogline.Judge
  winJudge = needingView(champions("winJudge")),
  ---@type fun(view: hogline.View): number[]
  inputs = needingView(champions("inputs")),
  ---@type fun(stone: hogline.SlidingStone, t: number, view: hogline.View): boolean
  sweepToWin = champions("sweep"),
  ---@type fun(view: hogline.View, question: hogline.Question): hogline.Choice
  chooseToWin = needingView(
    function(view, question) return options.byChance(view, question, champions("chanceAfter")) end
  ),
}

return skip
