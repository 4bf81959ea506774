-- What every skip knows, so that an opponent can be just its own ideas. See docs/opponents.md.
local checks = require("skip.checks")
local choices = require("champion.choices")
local house = require("skip.house")
local names = require("curling.names")
local policy = require("sweepers.policy")
local prospects = require("sweepers.prospects")
local search = require("search.init")
local shots = require("skip.shots")
local slips = require("search.slips")
local sweepers = require("sweepers.init")
local values = require("skip.values")

local needingView = checks.needingView

-- What the hammer is worth, in points.
local HAMMER = 1

---The choice whose stones, and hammer, are worth most to us.
---@param view hogline.View
---@param question hogline.Question
---@return hogline.Choice
local function chooseOption(view, question)
  return choices.best(view, question, function(choice)
    local hasHammer = (choice.hammer or view.hammer) == view.team
    return house.worth(view, choice.stones) + (hasHammer and HAMMER or 0)
  end)
end

---@param weights champion.Weights
---@return Champion
local function championWith(weights) return require("champion.init").new(weights, names.call) end

local champion

---The champion's weights take a moment to read, so only an opponent that asks for them waits.
---@param name string
---@return function
local function champions(name)
  return function(...)
    champion = champion or championWith(require("champion.network-weights"))
    return champion[name](...)
  end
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
  sweeps = needingView(function(view) return prospects.sweeps(view.ice) end),
  swept = needingView(policy.swept),
  chooseOption = needingView(chooseOption),

  champion = championWith,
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
  ---@type fun(view: hogline.View): champion.Study
  study = needingView(champions("study")),
  ---@type fun(view: hogline.View): number[]
  inputs = needingView(champions("inputs")),
  ---@type fun(stone: hogline.SlidingStone, t: number, view: hogline.View): boolean
  sweepToWin = champions("sweepToWin"),
  ---@type fun(view: hogline.View, question: hogline.Question): hogline.Choice
  chooseToWin = needingView(champions("chooseToWin")),
}

return skip
