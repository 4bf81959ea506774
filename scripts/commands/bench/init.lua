-- hogline bench: how many shots a second this computer plays.
local benchmark = require("commands.bench.engine")
local columns = require("text.columns")
local icefiles = require("store.icefiles")
local ices = require("match.ices")
local options = require("commands.options")
local platform = require("base.platform")
local thinking = require("commands.bench.thinking")

local command = {}

---@param parser Parser
function command.describe(parser)
  parser:description("Measure how many shots a second the engine plays here.")
  options.ice(parser)
  options.number(parser, "--seconds SECONDS", "For each figure (default 0.5).", { 0.001, 60 })
end

local grouped = columns.grouped

---@param ice hogline.Ice
---@param seconds number
local function printScenes(ice, seconds)
  local rows = {}
  for i, scene in ipairs(benchmark.SCENES) do
    local rates = benchmark.compare(ice, scene, seconds)
    local gain = rates.stepping and rates.batch / rates.stepping
    rows[i] = { scene.name, rates.stepping, rates.single, rates.batch, gain }
  end
  columns.print({
    { "One thread" },
    { "1 ms stepping", grouped },
    { "simulateShot", grouped },
    { "simulateMany", grouped },
    { "v stepping", function(gain) return grouped(gain) .. "x" end },
  }, rows)
  if not benchmark.stepper() then
    print("Stepping is part of the tests, so only a build in the source folder has it.")
  end
end

---@param ice hogline.Ice
---@param seconds number
local function printExtras(ice, seconds)
  local rates = benchmark.withExtras(ice, seconds)
  local rows = {}
  for i, extra in ipairs(benchmark.EXTRAS) do
    rows[i] = { extra.name, rates[i], rates[i] / rates[1] }
  end
  columns.print(
    { { "Into 8 stones" }, { "simulateMany", grouped }, { "v unswept", "%.2fx" } },
    rows
  )
end

---@param ice hogline.Ice
---@param seconds number
local function printThinking(ice, seconds)
  local rows = {}
  for i, thinker in ipairs(thinking.THINKERS) do
    local throws, time = thinking.measure(ice, thinker, seconds)
    rows[i] = { thinker.name, throws / time, throws, 1000 * time }
  end
  columns.print(
    { { "Thinking" }, { "Throws judged", grouped }, { "For a stone", grouped }, { "ms", "%.2f" } },
    rows
  )
end

---@param ice hogline.Ice
---@param seconds number
local function printThreads(ice, seconds)
  local most = math.min(platform.cores(), 64)
  local rows = {}
  local threads = 0
  while threads < most do
    threads = math.min(math.max(2 * threads, 1), most)
    local many, odds = benchmark.threaded(ice, threads, seconds)
    local alone = rows[1] or { [2] = many, [4] = odds }
    table.insert(rows, { tostring(threads), many, many / alone[2], odds, odds / alone[4] })
  end
  local gain = { "", "%.2fx" }
  columns.print(
    { { "Threads" }, { "simulateMany", grouped }, gain, { "simulateOdds", grouped }, gain },
    rows
  )
end

---@param ice hogline.Ice
---@param seconds number
local function printSizes(ice, seconds)
  local rows = {}
  for i, count in ipairs({ 100000, 1000000 }) do
    local time, bytes = benchmark.batch(ice, count, seconds)
    rows[i] = { grouped(count), 1000 * time, bytes / 1e6 }
  end
  columns.print({ { "Batch" }, { "Time", "%.0f ms" }, { "Memory", "%.1f MB" } }, rows)
end

---@param args { ice?: string, set: string[], seconds?: number }
function command.run(args)
  local knobs, entry = icefiles.chosen(args, "fcv1")
  local ice, seconds = ices.build(knobs), args.seconds or 0.5
  io.stdout:setvbuf("line")
  print(("Shots a second on %s ice, called from Lua"):format(entry.name))
  printScenes(ice, seconds)
  printExtras(ice, seconds)
  printThinking(ice, seconds)
  printThreads(ice, seconds)
  printSizes(ice, seconds)
  print(("\nMaking this ice takes %.1f ms."):format(1000 * benchmark.newIce(ice, seconds)))
end

return command
