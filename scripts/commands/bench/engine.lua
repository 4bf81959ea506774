-- Times the engine on seeded boards.
local clamp = require("base.numbers").clamp
local common = require("commands.bench.common")
local hogline = require("hogline")
local platform = require("base.platform")

local house, timed = common.house, common.timed

local benchmark = {}

local BOARDS, SHOTS_EACH = 24, 64

---@class BenchScene
---@field name string
---@field stones integer
---@field hits number the share of shots that are takeouts

---@type BenchScene[]
benchmark.SCENES = {
  { name = "Draw", stones = 0, hits = 0 },
  { name = "Takeout", stones = 1, hits = 1 },
  { name = "8 stones", stones = 8, hits = 0.5 },
  { name = "15 stones", stones = 15, hits = 0.5 },
}
local EIGHT_STONES = benchmark.SCENES[3]

---The fixed-step integrator that the tests check the engine against, if it was built.
---@return table?
function benchmark.stepper()
  local open =
    package.loadlib(platform.executable:gsub("[^/]*$", "lib/stepper.so", 1), "luaopen_stepper")
  return open and open()
end

---A house, and one call thrown with the broom in many places, as an opponent's search would.
---@param ice hogline.Ice
---@param scene BenchScene
---@param seed integer
---@param count integer
---@return { stones: hogline.Stone[], shots: hogline.Shot[] }
local function board(ice, scene, seed, count)
  local stones, isHit = house(seed, scene.stones), seed <= scene.hits * BOARDS
  local how =
    { ice = ice, turn = seed % 2 * 2 - 1, speed = isHit and hogline.weights(ice).normal or nil }
  local call = hogline.aim(isHit and stones[1] or { x = 0, y = 0 }, how)
    or { speed = ice:weightFor(ice.length), broom = 0 }
  local shots = {}
  for i = 1, count do
    local broom = clamp(call.broom + 0.3 * (i / count - 0.5), -10, 10)
    shots[i] = { team = "red", speed = call.speed, broom = broom, turn = how.turn }
  end
  return { stones = stones, shots = shots }
end

---@param ice hogline.Ice
---@param scene BenchScene
---@param seconds number
---@return { stepping?: number, single: number, batch: number } shots a second
function benchmark.compare(ice, scene, seconds)
  local boards, options, knobs, stepper = {}, { ice = ice }, ice:knobs(), benchmark.stepper()
  for seed = 1, BOARDS do
    boards[seed] = board(ice, scene, seed, SHOTS_EACH)
  end
  local function rate(shotsEach, play)
    return BOARDS
      * shotsEach
      / timed(seconds, function()
        for _, each in ipairs(boards) do
          play(each.stones, each.shots)
        end
      end)
  end
  return {
    stepping = stepper and rate(
      1,
      function(stones, shots) stepper.simulate(stones, shots[SHOTS_EACH // 2], knobs, 0.001) end
    ),
    single = rate(SHOTS_EACH, function(stones, shots)
      for _, shot in ipairs(shots) do
        hogline.simulateShot(stones, shot, options)
      end
    end),
    batch = rate(
      SHOTS_EACH,
      function(stones, shots) hogline.simulateMany(stones, shots, options) end
    ),
  }
end

---A network of the champion's size, which reads every feature.
---@return hogline.Judge
local function judge()
  local function row(length, salt)
    local numbers = {}
    for i = 1, length do
      numbers[i] = (i * salt * 7919 % 101 - 50) / 100
    end
    return numbers
  end
  local hidden, outputs = {}, {}
  for name in pairs(hogline.features({}, "red")) do
    hidden[name] = row(32, #name + name:byte(-1))
  end
  for unit = 1, 32 do
    outputs[unit] = row(9, unit)
  end
  local network = hogline.network({ { weights = hidden }, { weights = outputs } })
  return { network = network, payoffs = row(9, 1) }
end

---A way to make the batches of eight stones harder.
---@class Extra
---@field name string
---@field sweep? fun(ice: hogline.Ice, call: hogline.Shot): hogline.SweepPlan for all of a board's shots
---@field options? fun(): hogline.ShotOptions
---@field unshared? boolean each shot has a table of its own for its sweep
---@field packed? boolean

---@param ice hogline.Ice
---@return hogline.Windows
local function middleThird(ice) return { unit = "metres", { ice.length / 3, 2 * ice.length / 3 } } end

---@type Extra[]
benchmark.EXTRAS = {
  { name = "Unswept" },
  { name = "Unswept, packed", packed = true },
  { name = "Swept, in seconds", sweep = function() return { { 1, 3.5 } } end },
  { name = "Swept, in metres", sweep = middleThird },
  { name = "A plan for each shot", sweep = middleThird, unshared = true },
  {
    name = "Swept by a policy",
    sweep = function(ice, call)
      return { run = ice:runOut(call.speed) + 0.5, through = { x = 0, y = 0 } }
    end,
  },
  { name = "Guard rules", options = function() return { protect = { 1, 3 }, noTick = { 3 } } end },
  { name = "Judged by a network", options = function() return { judge = judge() } end },
}

---@param shots hogline.Shot[] that differ only in their brooms
---@return hogline.Pack
local function packed(shots)
  local brooms = {}
  for i, shot in ipairs(shots) do
    brooms[i] = shot.broom
  end
  local call = shots[1]
  return hogline.packShots({ team = "red", speed = call.speed, broom = brooms, turn = call.turn })
end

---@param ice hogline.Ice
---@param extra Extra
---@return fun() work that plays every board
local function withExtra(ice, extra)
  local boards, options = {}, extra.options and extra.options() or {}
  options.ice = ice
  for seed = 1, BOARDS do
    boards[seed] = board(ice, EIGHT_STONES, seed, SHOTS_EACH)
    local sweep
    for _, shot in ipairs(extra.sweep and boards[seed].shots or {}) do
      sweep = not extra.unshared and sweep or extra.sweep(ice, shot)
      shot.sweep = sweep
    end
    if extra.packed then boards[seed].pack = packed(boards[seed].shots) end
  end
  return function()
    for _, each in ipairs(boards) do
      hogline.simulateMany(each.stones, each.pack or each.shots, options)
    end
  end
end

---@param ice hogline.Ice
---@param seconds number
---@return number[] shots a second through simulateMany, with each of the extras
function benchmark.withExtras(ice, seconds)
  local works, rates = {}, {}
  for i, extra in ipairs(benchmark.EXTRAS) do
    works[i] = withExtra(ice, extra)
  end
  for i, time in ipairs({ timed(seconds, table.unpack(works)) }) do
    rates[i] = BOARDS * SHOTS_EACH / time
  end
  return rates
end

---@param ice hogline.Ice
---@param threads integer
---@param seconds number
---@return number many shots a second through simulateMany, into eight stones
---@return number odds and through simulateOdds
function benchmark.threaded(ice, threads, seconds)
  local count, samples = 20000, 200
  local long, short =
    board(ice, EIGHT_STONES, 1, count), board(ice, EIGHT_STONES, 1, count // samples)
  local many = timed(
    seconds,
    function() hogline.simulateMany(long.stones, long.shots, { ice = ice, threads = threads }) end
  )
  local options =
    { ice = ice, threads = threads, samples = samples, error = { speed = 0.01, broom = 0.07 } }
  local odds = timed(
    seconds,
    function() hogline.simulateOdds(short.stones, short.shots, options) end
  )
  return count / many, count / odds
end

---@param ice hogline.Ice
---@param count integer
---@param seconds number
---@return number seconds for one batch into eight stones
---@return number bytes that its results hold
function benchmark.batch(ice, count, seconds)
  local each = board(ice, EIGHT_STONES, 1, count)
  local function play() return hogline.simulateMany(each.stones, each.shots, { ice = ice }) end
  collectgarbage()
  collectgarbage("stop")
  local before = collectgarbage("count")
  play()
  local bytes = 1024 * (collectgarbage("count") - before)
  collectgarbage("restart")
  return timed(seconds, play), bytes
end

---@param ice hogline.Ice
---@param seconds number
---@return number seconds
function benchmark.newIce(ice, seconds)
  local knobs = ice:knobs()
  return timed(seconds, function() hogline.ice(knobs) end)
end

return benchmark
