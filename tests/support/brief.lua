-- Stands in for `hogline` in the manual's commands. It runs the real command, but with its counts made
-- small, and closes a window after a few frames. It adds each command that worked to the file $BRIEF_LOG.
local commands = require("commands")
local loop = require("ui.loop")

local FRAMES = 3
local SHARDS = 2
-- These are given to every command that takes them.
local SMALL = {
  match = { ["--ends"] = 1 },
  arena = { ["--ends"] = 1, ["--games"] = 2 },
  tune = { ["--ends"] = 1, ["--games"] = 2, ["--test"] = 2 },
  selfplay = { ["--ends"] = 1, ["--games"] = 2 },
}
-- These point into games, which are now few and short.
local PLACES = { ["--game"] = 1, ["--end"] = 1 }
local BENCHMARKS = {
  hands = { "fair", "club", "1", "0" },
  measurements = { "brief", "measurements.md" },
  foretelling = { require("base.files").home .. "/tests/data/chart.json" },
  playouts = { "playouts.jsonl", 5, 5, 1 },
  spread = { require("base.files").home .. "/tests/data/chart.json" },
  openings = { 1, 1 },
  teams = { "ratings", 2, 1, "boathouse" },
}

local words = { table.unpack(arg) }

local function placeOf(option)
  for i, word in ipairs(words) do
    if word == option then return i end
  end
end

local function set(option, value)
  local place = placeOf(option) or #words + 1
  words[place] = option
  words[place + 1] = tostring(value)
end

local function shrink()
  for option, value in pairs(SMALL[words[1]] or {}) do
    set(option, value)
  end
  if placeOf("--shard") then
    local index = tonumber(words[placeOf("--shard") + 1]:match("^%d+"))
    if index > SHARDS then os.exit(0) end
    set("--shard", index .. "/" .. SHARDS)
    set("--games", 2 * SHARDS)
  end
  if words[1] == "test" and #words == 2 then table.insert(words, "07-double") end
  for option, value in pairs(PLACES) do
    if placeOf(option) then set(option, value) end
  end
end

local benchmark = words[1] == "run" and (words[2] or ""):match("^tests/bench/(.*)%.lua$")
if benchmark then
  local small = assert(BENCHMARKS[benchmark], "give this benchmark its smallest arguments")
  words = { "run", words[2], table.unpack(small) }
else
  shrink()
end

local line, log = table.concat(words, " "), assert(os.getenv("BRIEF_LOG"))
-- They are slow, and do the same on any page.
for done in io.lines(log) do
  if done == line and benchmark then return end
end

local run = loop.run
function loop.run(app)
  local frames = 0
  run(app, function()
    frames = frames + 1
    app.ui.stale = true
    app.ui.quit = frames >= FRAMES
  end)
  assert(not app.broken, "the screen is broken")
end

for i, word in ipairs(words) do
  words[i] = tostring(word)
end
local status = commands.main(words)
-- An opponent may get a position wrong. An error would also be on standard error.
if words[1] == "test" and status == 1 then status = 0 end
if status == 0 then assert(io.open(log, "a")):write(line, "\n"):close() end
os.exit(status)
