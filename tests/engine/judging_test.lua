-- Features, networks, and judges inside a batch.
local hogline = require("hogline")
local lu = require("luaunit")
local scenes = require("support.scenes")

local T = {}

local function red(x, y) return { x = x, y = y, team = "red" } end
local function yellow(x, y) return { x = x, y = y, team = "yellow" } end

function T.testFeaturesOfAKnownHouse()
  local stones =
    { red(0, 0.25), yellow(0.4, 0.25), yellow(-1, 0), red(-3.5, 0.25), yellow(-2.6, -0.9) }
  local seen, edge = hogline.features(stones, "red"), 1.974
  for name, expected in pairs({
    ourCount = 1,
    theirCount = 0,
    ourInHouse = 1,
    theirInHouse = 2,
    theirInPlay = 3,
    ourCloseness = 1 - 0.25 / edge,
    ourCovered = 1,
    ourGuards = 1,
    ourCentreGuards = 0.5,
    theirCornerGuards = 1,
    theirTightGuards = 0.4 * 0.8,
    our1Button = 0.5,
    our1Counts = 1,
    our1OwnCover = 1,
    our1OtherCover = 0.15 / 0.34,
    our1OtherBacking = 0.29 / 0.4,
    our2InHouse = 0,
    their1BehindOne = 1,
    their2Depth = -1 / edge,
    their2Centre = 1,
    theirByShotRock = 1 / 1.08,
  }) do
    lu.assertAlmostEquals(seen[name], expected, 1e-9, name)
  end
end

function T.testTheShotsThatAKnownHouseLeaves()
  local stones = { red(0, 0), red(-3, 0), yellow(0.7, 0), yellow(0.7, 0.9), yellow(-3.1, 0.45) }
  local seen = hogline.features(stones, "red", hogline.ice("worlds"))
  for name, expected in pairs({
    our1Margin = 1,
    their1Margin = -1,
    their2Width = 0.9 / 1.974,
    our1Hidden = 1,
    our1OwnRaise = 1 / 2.6,
    our1OtherJam = 0.5 + 1 - math.sqrt(0.7 ^ 2 + 0.9 ^ 2) / 1.4,
    our1OwnJam = 0,
    their1OtherRaise = 1 / 1.22,
    theirApart = 0.9 / 1.974,
    theirStagger = 0,
    theirOneDrawShut = 1,
    theirBothDrawsShut = (0.38 - 0.62 * 3 / 5.3) / 0.16,
    ourZone51 = 1,
    ourZone21 = 0.6 / 1.4,
    ourZone31 = 0.8 / 1.4,
    theirZone63 = 0.7 / 1.3,
  }) do
    lu.assertAlmostEquals(seen[name], expected, 1e-9, name)
  end
end

function T.testAHouseAndItsMirrorImageLookTheSame()
  math.randomseed(2)
  for count = 1, 16 do
    local stones = scenes.house(count)
    local seen = hogline.features(stones, "red")
    for _, stone in ipairs(stones) do
      stone.y = -stone.y
    end
    lu.assertAlmostEquals(hogline.features(stones, "red"), seen, 1e-12)
  end
end

function T.testANetworkOfNoInputsIsItsBias()
  local judge = hogline.network({ { weights = {}, bias = 0.5 } })
  local shots = { hogline.aim({ x = 0, y = 0 }, { turn = 1, team = "red" }) }
  lu.assertEquals(hogline.judge({ red(0, 0) }, "red", judge), 0.5)
  lu.assertEquals(hogline.simulateMany({}, shots, { judge = judge }):value(1), 0.5)
end

function T.testFeaturesChangeSidesWithTheTeamAndAreAllInTheManual()
  local manual = require("support.scratch").read(require("base.files").home .. "/docs/api.md")
  math.randomseed(1)
  for count = 0, 16 do
    local stones = scenes.house(count)
    local ours, theirs = hogline.features(stones, "red"), hogline.features(stones, "yellow")
    for name, value in pairs(ours) do
      local part = name:match("^our(.*)")
      if part then
        lu.assertEquals(theirs["their" .. part], value, name)
        lu.assertStrContains(manual, "`" .. part:gsub("^%d", ""):gsub("^Zone%d%d", "Zone11") .. "`")
      end
    end
  end
end

local function row(length)
  local numbers = {}
  for i = 1, length do
    numbers[i] = scenes.between(-0.5, 0.5)
  end
  return numbers
end

local function randomLayers(sizes)
  local names, layers = {}, {}
  for name in pairs(hogline.features({}, "red")) do
    names[#names + 1] = name
  end
  table.sort(names)
  for i, units in ipairs(sizes) do
    layers[i] = { weights = {}, bias = row(units) }
    for input = 1, sizes[i - 1] or 2 do
      layers[i].weights[input] = row(units)
    end
  end
  for _, name in ipairs(names) do
    layers[1].weights[name] = row(sizes[1])
  end
  return layers
end

local function inFloats(layers, inputs, payoffs)
  for i, layer in ipairs(layers) do
    local sums = { table.unpack(layer.bias) }
    for input, weights in pairs(layer.weights) do
      local value = i == 1 and inputs[input] or math.max(0, math.min(inputs[input], 32))
      for unit, weight in ipairs(weights) do
        sums[unit] = sums[unit] + weight * value
      end
    end
    inputs = sums
  end
  if not payoffs then return inputs[1] end
  local total, value = 0, 0
  for i, payoff in ipairs(payoffs) do
    total, value = total + math.exp(inputs[i]), value + math.exp(inputs[i]) * payoff
  end
  return value / total
end

function T.testWholeNumbersAgreeWithFloatingPointAndABatchWithOneHouse()
  math.randomseed(2)
  for _, sizes in ipairs({ { 1 }, { 5 }, { 32, 9 }, { 17, 40, 3, 1 } }) do
    local layers, outputs = randomLayers(sizes), sizes[#sizes]
    local judge = {
      network = hogline.network(layers),
      inputs = { 1.5, -2 },
      payoffs = outputs > 1 and row(outputs) or nil,
    }
    local stones, shots = scenes.house(9), {}
    for i = 1, 300 do
      shots[i] = scenes.shot(scenes.ice.hammer, i % 2 == 0)
      shots[i].team = i % 3 == 0 and "yellow" or "red"
    end
    local results = hogline.simulateMany(stones, shots, { judge = judge, threads = 2 })
    local odds =
      hogline.simulateOdds(stones, shots, { judge = judge, slips = { { speed = 0, broom = 0 } } })
    for i, shot in ipairs(shots) do
      local after = hogline.simulateShot(stones, shot)
      local value, inputs =
        hogline.judge(after, shot.team, judge), hogline.features(after, shot.team)
      inputs[1], inputs[2] = 1.5, -2
      lu.assertEquals({ results:value(i), odds:value(i) }, { value, value })
      lu.assertAlmostEquals(value, inFloats(layers, inputs, judge.payoffs), 0.02)
    end
  end
end

function T.testAWeightThatDwarfsTheOthersIsKeptWhole()
  local stones = { red(0, 0), red(0, 0.5), red(0, -0.5) }
  local through = { { team = "red", speed = 5, broom = 2, turn = 0 } }
  for _, weight in ipairs({ 1, -1, 0.75, -0.75, 0.5, 199.5 }) do
    local judge = hogline.network({ { weights = { ourCount = weight } } })
    lu.assertEquals(hogline.judge(stones, "red", judge), 3 * weight)
    lu.assertEquals(hogline.simulateMany(stones, through, { judge = judge }):value(1), 3 * weight)
  end
end

function T.testBadNetworksAndJudgesAreNamed()
  local function refuses(message, layers)
    lu.assertErrorMsgContains(message, hogline.network, layers)
  end
  refuses("layers is empty", {})
  refuses('no feature "ourcount" (did you mean "ourCount"?)', { { weights = { ourcount = 1 } } })
  refuses(
    "layers[1].weights.ourCount must be a number from -200 to 200, got NaN",
    { { weights = { ourCount = 0 / 0 } } }
  )
  refuses("the layer's other rows have 2", { { weights = { ourCount = { 1, 2 } }, bias = 1 } })
  refuses(
    "has 1 rows, but the layer before has 2",
    { { weights = { ourCount = { 1, 2 } } }, { weights = { 1 } } }
  )

  local two = hogline.network({ { weights = { { 1, 2 } } } })
  local function misjudges(message, judge)
    lu.assertErrorMsgContains(message, hogline.judge, {}, "red", judge)
    local shots = { scenes.shot(scenes.ice.hammer) }
    lu.assertErrorMsgContains(
      message,
      hogline.simulateMany,
      {},
      shots,
      { judge = judge, threads = 2 }
    )
  end
  misjudges("must be made by hogline.network, got a function", print)
  misjudges("judge.inputs must be as many as", two)
  misjudges("judge.payoffs must be as many as", { network = two, inputs = { 1 } })
  local unjudged = hogline.simulateMany({}, { scenes.shot(scenes.ice.hammer) })
  lu.assertErrorMsgContains("needs a judge", unjudged.value, unjudged, 1)
end

return T
