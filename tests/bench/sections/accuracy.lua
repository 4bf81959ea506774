-- The engine against shots that other programs played, and against random ones.
local files = require("base.files")
local hogline = require("hogline")
local numbers = require("base.numbers")
local strings = require("base.strings")
local tables = require("base.tables")
local tools = require("sections.tools")

local TEXT = [[
## Accuracy

A shot's error is that of its worst stone. The shots are in `tests/data`.

%s

`build/tests/fuzz %d 2 2` (shots, threads, seed) plays random ices into loose, frozen and packed houses, twice each. It finds
%s jams, NaNs, overlaps or differences between a batch and a single shot.
]]

---@param label string
---@param name string of a file of shots
---@param options hogline.ShotOptions for a shot that names no ice
---@return string[]
local function compare(label, name, options)
  local ices = {}
  local errors = {}
  for i, case in ipairs(dofile(files.home .. "/tests/data/" .. name)) do
    if case.ice then
      ices[case.ice] = ices[case.ice] or hogline.ice(case.ice)
      options.ice = ices[case.ice]
    end
    local after = hogline.simulateShot(case.stones, case.shot, options)
    errors[i] = 0
    for _, stone in ipairs(case.after) do
      local ours = assert(tables.find(after, "id", stone.id))
      errors[i] = math.max(errors[i], 1000 * numbers.distance(stone, ours))
    end
  end
  local row = { label:format(#errors) }
  for _, share in ipairs({ 0.5, 0.95, 1 }) do
    table.insert(row, ("%.3f mm"):format(tools.percentile(errors, share)))
  end
  return row
end

---@param size Size
---@return string
return function(size)
  local digital = { ice = hogline.ice("fcv1"), hog = "strict" }
  local rows = {
    { "Against", "Median", "95th percentile", "Largest" },
    compare("%d shots that another program integrated finely", "shots.lua", {}),
    compare("%d shots of Digital Curling's simulator", "digital-curling/shots.lua", digital),
  }
  local fuzz = ("%s %d 2 2"):format(strings.quoted(tools.BUILD .. "/tests/fuzz"), size.fuzzed)
  local faults = assert(tools.output(fuzz, true):match("(%d+) faults"))
  return TEXT:format(tools.table(rows), size.fuzzed, faults)
end
