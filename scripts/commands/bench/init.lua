-- hogline bench: how many shots a second this computer plays.
local benchmark = require("commands.bench.engine")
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
  options.number(parser, "--seconds SECONDS", "For each figure (default 0.5).", 0.001, 60)
end

---@param number number
---@return string
local function grouped(number)
  return (("%.0f"):format(number):reverse():gsub("%d%d%d", "%0,"):reverse():gsub("^,", ""))
end

---@param ice hogline.Ice
---@param seconds number
local function printScenes(ice, seconds)
  local row = "%-12s %14s %14s %14s %10s"
  print(row:format("One thread", "1 ms stepping", "simulateShot", "simulateMany", "v stepping"))
  for _, scene in ipairs(benchmark.SCENES) do
    local rates = benchmark.compare(ice, scene, seconds)
    print(
      row:format(
        scene.name,
        rates.stepping and grouped(rates.stepping) or "-",
        grouped(rates.single),
        grouped(rates.batch),
        rates.stepping and grouped(rates.batch / rates.stepping) .. "x" or "-"
      )
    )
  end
  if not benchmark.stepper() then
    print("Stepping is part of the tests, so only a build in the source folder has it.")
  end
end

---@param ice hogline.Ice
---@param seconds number
local function printExtras(ice, seconds)
  local row, rates = "%-27s %14s %14s", benchmark.withExtras(ice, seconds)
  print("\n" .. row:format("Into 8 stones", "simulateMany", "v unswept"))
  for i, extra in ipairs(benchmark.EXTRAS) do
    print(row:format(extra.name, grouped(rates[i]), ("%.2fx"):format(rates[i] / rates[1])))
  end
end

---@param ice hogline.Ice
---@param seconds number
local function printThinking(ice, seconds)
  local row = "%-27s %14s %14s %10s"
  print("\n" .. row:format("Thinking", "Throws judged", "For a stone", "ms"))
  for _, thinker in ipairs(thinking.THINKERS) do
    local throws, time = thinking.measure(ice, thinker, seconds)
    print(
      row:format(
        thinker.name,
        grouped(throws / time),
        grouped(throws),
        ("%.2f"):format(1000 * time)
      )
    )
  end
end

---@param ice hogline.Ice
---@param seconds number
local function printThreads(ice, seconds)
  local row, cores, alone = "%-12s %14s %7s %14s %7s", platform.cores(), {}
  print("\n" .. row:format("Threads", "simulateMany", "", "simulateOdds", ""))
  local threads = 0
  while threads < math.min(cores, 64) do
    threads = math.min(math.max(2 * threads, 1), cores)
    local cells = {}
    for i, rate in ipairs({ benchmark.threaded(ice, threads, seconds) }) do
      alone[i] = alone[i] or rate
      cells[2 * i - 1], cells[2 * i] = grouped(rate), ("%.2fx"):format(rate / alone[i])
    end
    print(row:format(threads, table.unpack(cells)))
  end
end

---@param ice hogline.Ice
---@param seconds number
local function printSizes(ice, seconds)
  print(("\n%-12s %14s %14s"):format("Batch", "Time", "Memory"))
  for _, count in ipairs({ 100000, 1000000 }) do
    local time, bytes = benchmark.batch(ice, count, seconds)
    print(("%-12s %11.0f ms %11.1f MB"):format(grouped(count), 1000 * time, bytes / 1e6))
  end
end

---@param args { ice?: string, set: string[], seconds?: number }
function command.run(args)
  local knobs, entry = icefiles.chosen(args, "fcv1")
  local ice, seconds = ices.build(knobs), args.seconds or 0.5
  io.stdout:setvbuf("line")
  print(("Shots a second on %s ice, called from Lua\n"):format(entry.name))
  printScenes(ice, seconds)
  printExtras(ice, seconds)
  printThinking(ice, seconds)
  printThreads(ice, seconds)
  printSizes(ice, seconds)
  print(("\nMaking this ice takes %.1f ms."):format(1000 * benchmark.newIce(ice, seconds)))
end

return command
