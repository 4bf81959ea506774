-- Whether the intervals of `analyse --call` hold what tests/bench/playouts.lua found.
local comparison = require("analysis.comparison")
local defer = require("base.defer")
local estimates = require("analysis.estimates")
local files = require("base.files")
local journal = require("base.journal")
local platform = require("base.platform")
local pool = require("base.pool")
local position = require("store.position")
local tools = require("sections.tools")
local yardstick = require("analysis.yardstick")

local TEXT = [[
## Which shot?

`tests/bench/playouts.lua` made %d positions from seeds 1001 on, in `hammer`, `regulation` and `doubles`,
with 1 to 16 stones to come, and took the champion's call, `rival`'s, or both.
The champion played each call's end out %d to %d times through real turns,
with its whole search and its own sweepers, and the luck was taken out. Later ends count as the scoreboard has them.
That truth is in `tests/data/playouts.jsonl`, and is itself good to %.1f points.
The second share takes it as exact, and the first allows for that noise.
The widths are fitted to other seeds, but for one that is set by these, which flatters the shares.

%s
]]

---@class Checked
---@field miss number from the truth
---@field margin number
---@field noise number of the truth

---@param case table
---@return table<string, Checked[]>
local function check(case)
  local seat <close> = yardstick.open()
  local asked = comparison.begin(position.new(position.upgrade(case.position), {}), { seat = seat })
  local _ <close> = defer(comparison.stop, asked)
  comparison.remove(asked, asked.calls[1])
  comparison.finish(asked)
  local found = { first = {}, last = {}, gap = {} }
  local function add(name, value, margin, truth)
    table.insert(
      found[name],
      { miss = math.abs(value - truth.mean), margin = margin, noise = truth.error }
    )
  end
  local a = assert(estimates.of(asked, asked.calls[1]))
  local b = asked.calls[2] and estimates.of(asked, asked.calls[2])
  if b then add("gap", a.win - b.win, estimates.gapMargin(a, b), case.gap) end
  for i, call in ipairs(asked.calls) do
    for _, name in ipairs({ "last", "first" }) do
      local estimate = assert(estimates.of(asked, call))
      add(name, estimate.win, estimate.margin, case.wins[i])
      call.surprises = {}
    end
  end
  return found
end

---@param label string
---@param list Checked[]
---@return (string|number)[]
local function rowOf(label, list)
  local sums = { margin = 0, miss = 0, held = 0, heldAsExact = 0 }
  for _, each in ipairs(list) do
    sums.margin = sums.margin + each.margin
    sums.miss = sums.miss + each.miss
    if each.miss <= each.margin then sums.heldAsExact = sums.heldAsExact + 1 end
    if each.miss ^ 2 <= each.margin ^ 2 + (1.645 * each.noise) ^ 2 then
      sums.held = sums.held + 1
    end
  end
  local function mean(form, sum) return form:format(100 * sum / math.max(#list, 1)) end
  return {
    label,
    #list,
    mean("±%.1f", sums.margin),
    mean("%.1f", sums.miss),
    mean("%.0f%%", sums.held),
    mean("%.0f%%", sums.heldAsExact),
  }
end

---@param size Size
---@return string
return function(size)
  local cases = {}
  for case in
    journal.reader(files.home .. "/tests/data/playouts.jsonl"),
    function(line) return line end
  do
    cases[#cases + 1] = case.seed and #cases < size.positions and case or nil
  end
  local all = { first = {}, last = {}, gap = {} }
  pool.each(cases, platform.cores(), check, function(found)
    for name, list in pairs(found) do
      table.move(list, 1, #list, #all[name] + 1, all[name])
    end
  end)
  local ends = {}
  local noise = 0
  for i, case in ipairs(cases) do
    ends[i] = case.ends
    noise = noise + case.wins[1].error / #cases
  end
  local rows = {
    { "In points", "Cases", "Stated", "Mean miss", "Covers the truth", "As exact" },
    rowOf("The first answer", all.first),
    rowOf(("After %d ends"):format(comparison.PLAY_OUTS), all.last),
    rowOf("The gap between two calls", all.gap),
  }
  return TEXT:format(
    #cases,
    tools.percentile(ends, 1e-9),
    ends[#ends],
    100 * noise,
    tools.table(rows)
  )
end
