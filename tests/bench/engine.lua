-- The engine beside 1 ms stepping on the same eight-stone houses, and the cost of a new ice.
-- ./run run tests/bench/engine.lua
package.path = arg[0]:match("^(.*)/") .. "/../?.lua;" .. package.path
package.cpath = require("luv").exepath():match("^(.*)/") .. "/lib/?.so;" .. package.cpath
local hogline = require("hogline")
local scenes = require("support.scenes")
local stepper = require("stepper")

local HOUSES, SHOTS_EACH = 20, 16

-- Calls a second of CPU time.
local function rate(callsPerRun, run)
  local runs, start = 0, os.clock()
  repeat
    run()
    runs = runs + 1
  until os.clock() - start >= 0.5
  return runs * callsPerRun / (os.clock() - start)
end

local function shotsPerSecond(boards, play)
  return rate(HOUSES * SHOTS_EACH, function()
    for _, board in ipairs(boards) do
      play(board.stones, board.shots)
    end
  end)
end

local function oneByOne(simulate, ...)
  local first, second = ...
  return function(stones, shots)
    for _, shot in ipairs(shots) do
      simulate(stones, shot, first, second)
    end
  end
end

print("ice         stepping    simulateShot       simulateMany       new ice")
for _, name in ipairs(scenes.PRESETS) do
  math.randomseed(1)
  local ice, boards = scenes.ice[name], {}
  for i = 1, HOUSES do
    boards[i] = { stones = scenes.house(8), shots = {} }
    for j = 1, SHOTS_EACH do
      boards[i].shots[j] = scenes.shot(ice)
    end
  end
  local options = { ice = ice }
  local stepping = shotsPerSecond(boards, oneByOne(stepper.simulate, ice:knobs(), 0.001))
  local single = shotsPerSecond(boards, oneByOne(hogline.simulateShot, options))
  local batch = shotsPerSecond(
    boards,
    function(stones, shots) hogline.simulateMany(stones, shots, options) end
  )
  local build = 1000 / rate(1, function() hogline.ice(ice) end)
  print(
    ("%-10s %7.0f/s %8.0f/s %4.0fx %10.0f/s %4.0fx %9.1f ms"):format(
      name,
      stepping,
      single,
      single / stepping,
      batch,
      batch / stepping,
      build
    )
  )
end
