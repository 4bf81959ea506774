-- The changes that are made to a chart as a game goes on. Each gives a new chart, and leaves the old one to undo to.
local MOST_ENDS = require("store.chart").MOST_ENDS
local SHEET = require("hogline").SHEET
local charted = require("store.charted")
local state = require("match.state")
local tables = require("base.tables")

local draft = {}

---@param chart Chart
---@return ChartedEnd
function draft.current(chart) return chart.ends[#chart.ends] end

---@param chart Chart
---@return ChartedStone? the last to be thrown in this end
function draft.latest(chart)
  local stones = draft.current(chart).stones
  return stones[#stones]
end

---@param chart Chart
---@param count? integer stones of this end, if not all so far
---@return hogline.Stone[] as they were last seen
function draft.stones(chart, count)
  local played = draft.current(chart)
  for place = count or #played.stones, 1, -1 do
    if played.stones[place].after then return played.stones[place].after end
  end
  return played.start or {}
end

---@generic T
---@param list T[]
---@param place integer
---@param item T|false
---@return T[]
local function with(list, place, item) return tables.copy(list, { [place] = item }) end

---@param chart Chart
---@param changes table<string, unknown> to the present end
---@return Chart
local function changed(chart, changes)
  local ends = with(chart.ends, #chart.ends, tables.copy(draft.current(chart), changes))
  return tables.copy(chart, { ends = ends })
end

---@param chart Chart
---@param after? hogline.Stone[] unless the next stone was not seen
---@return Chart
function draft.throw(chart, after)
  local stones = draft.current(chart).stones
  return changed(chart, { stones = with(stones, #stones + 1, { after = after }) })
end

---@param chart Chart
---@param changes table<string, unknown> to the latest stone
---@return Chart
function draft.note(chart, changes)
  local stones = draft.current(chart).stones
  return changed(chart, { stones = with(stones, #stones, tables.copy(stones[#stones], changes)) })
end

---@param chart Chart
---@param stones hogline.Stone[] as the latest stone left them, or as the end starts
---@return Chart
function draft.arrange(chart, stones)
  if draft.latest(chart) then return draft.note(chart, { after = stones }) end
  return changed(chart, { start = stones })
end

---@param chart Chart in whose end no stone has been thrown
---@return Chart
function draft.swapHammer(chart)
  local played = draft.current(chart)
  local start = {}
  for i, stone in ipairs(played.start or {}) do
    start[i] = tables.copy(stone, { team = state.OTHER[stone.team] })
  end
  return changed(chart, { hammer = state.OTHER[played.hammer], start = played.start and start })
end

---@param chart Chart
---@param lead integer red's points in this end, less yellow's
---@return Chart
function draft.score(chart, lead)
  return changed(chart, { points = { red = math.max(lead, 0), yellow = math.max(-lead, 0) } })
end

---Undoes the last thing that the chart itself tells of, for when it has been opened again.
---@param chart Chart
---@return Chart? unless it is at its start
function draft.stepBack(chart)
  local played = draft.current(chart)
  if chart.finished or played.points then
    return changed(tables.copy(chart, { finished = false }), { points = false })
  end
  if played.stones[1] then
    return changed(chart, { stones = with(played.stones, #played.stones, false) })
  end
  if #chart.ends == 1 then return nil end
  local shorter = tables.copy(chart, { ends = with(chart.ends, #chart.ends, false) })
  return changed(shorter, { points = false })
end

---It leaves the positions out, so that it is as quick in the last end as in the first.
---@param chart Chart
---@return Match for its score, and whose stone it is
function draft.standing(chart)
  local ends = {}
  for number, played in ipairs(chart.ends) do
    ends[number] = { hammer = played.hammer, points = played.points, stones = {} }
  end
  for place in ipairs(draft.current(chart).stones) do
    ends[#ends].stones[place] = {}
  end
  return charted.match(tables.copy(chart, { ends = ends }))
end

---A club puts its guard at one distance for the whole game.
---@param chart Chart
---@param match Match as it stands
---@return hogline.Stone[][] the ways to place this end's stones, the usual one first
function draft.placings(chart, match)
  local function isGuard(stone) return stone.x < -SHEET.houseRadius end
  local placings = tables.deepCopy(charted.placings(match))
  for _, first in ipairs(chart.ends[1].start or {}) do
    for _, stones in ipairs(isGuard(first) and placings or {}) do
      for _, stone in ipairs(stones) do
        if isGuard(stone) then stone.x = first.x end
      end
    end
  end
  return placings
end

---Begins the next end if this one is scored, and places its stones.
---@param chart Chart
---@return Chart
---@return Match as it stands
function draft.ready(chart)
  local isFull = #chart.ends == MOST_ENDS and draft.current(chart).points
  if isFull then chart = tables.copy(chart, { finished = true }) end
  local match = draft.standing(chart)
  if match.state == "scored" then
    local following = { hammer = match.verdict.hammer, stones = {} }
    chart = tables.copy(chart, { ends = with(chart.ends, #chart.ends + 1, following) })
    match = draft.standing(chart)
  end
  local usual = not draft.current(chart).start and draft.placings(chart, match)[1]
  return usual and changed(chart, { start = usual }) or chart, match
end

return draft
