-- The champion's shooting percentages at the elite level, to set beside those of real teams.
-- ./run run tests/bench/shooting.lua GAMES FIRST_SEED [ENDS]
local grades = require("curling.grades")
local grading = require("match.grading")
local headless = require("turn.headless")
local setup = require("store.setup")
local state = require("match.state")
local tables = require("base.tables")

local games, firstSeed = tonumber(arg[1]) or 20, tonumber(arg[2]) or 1
local GAME = {
  red = "champion",
  yellow = "champion",
  mode = "regulation",
  level = "elite",
  ice = "worlds",
  ends = tonumber(arg[3]),
}

local shots, marks = {}, {}
local function count(played)
  local marked = played.report and played.play.endNumber > 0 and grading.mark(played, played.report)
  if not (marked and marked.grade) then return end
  local kind = marked.meant.kind
  shots[kind], marks[kind] = (shots[kind] or 0) + 1, (marks[kind] or 0) + marked.grade
end

for seed = firstSeed, firstSeed + games - 1 do
  headless.play(state.new(setup.terms(tables.copy(GAME, { seed = seed }))), {}, count)
end
for _, kind in ipairs(tables.keys(shots)) do
  print(
    ("%-12s %5d shots %4.0f%%"):format(
      kind,
      shots[kind],
      100 * marks[kind] / shots[kind] / grades.FULL
    )
  )
end
