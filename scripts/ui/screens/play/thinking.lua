-- An opponent's thinking, laid over the ice: the shots it weighed, and what it printed.
local hogline = require("hogline")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local thinking = {}

local MOST_PATHS, PATH_STEP, WIDTH = 150, 0.2, 360
-- Metres. A point nearer than this to the line through its neighbours is dropped.
local LEAST_BEND = 0.004

---@class Weighed
---@field paths Candidate[] worst first
---@field worst number
---@field best number

-- Paths are worked out once for each call, and forgotten with it.
local weighedFor = setmetatable({}, { __mode = "k" })

---Most of a path is nearly straight, and there are a hundred of them to draw in each frame.
---@param path hogline.Point[]
---@return hogline.Point[]
local function thinned(path)
  local kept = { path[1] }
  for i = 2, #path - 1 do
    local from, point, to = kept[#kept], path[i], path[i + 1]
    local dx, dy = to.x - from.x, to.y - from.y
    local aside = math.abs(dx * (point.y - from.y) - dy * (point.x - from.x))
    if aside > LEAST_BEND * math.sqrt(dx * dx + dy * dy) then kept[#kept + 1] = point end
  end
  kept[#kept + 1] = path[#path]
  return kept
end

---@param match Match
---@param called hogline.Shot
---@return Weighed
local function weigh(match, called)
  local ranked = tables.copy(called.considered or {})
  table.sort(ranked, function(a, b) return a.value < b.value end)
  local weighed = {
    paths = {},
    worst = ranked[1] and ranked[1].value or 0,
    best = ranked[1] and ranked[#ranked].value or 0,
  }
  local range = weighed.best - weighed.worst
  for i = math.max(#ranked - MOST_PATHS + 1, 1), #ranked do
    local _, report =
      hogline.simulateShot(match.stones, ranked[i], { ice = state.ice(match), path = PATH_STEP })
    local share = range > 0 and range < math.huge and (ranked[i].value - weighed.worst) / range or 1
    table.insert(weighed.paths, { path = thinned(report.path), share = share })
  end
  return weighed
end

---@param game Game
---@return hogline.Shot?
local function opponentsCall(game)
  return game.turn and not game.turn.byHand and game.turn.called or nil
end

---@param game Game
---@return Weighed?
local function currentCall(game)
  local called = opponentsCall(game)
  if not called then return nil end
  weighedFor[called] = weighedFor[called] or weigh(game.match, called)
  return weighedFor[called]
end

---@param game Game
---@return Candidate[]?
function thinking.candidates(game) return (currentCall(game) or {}).paths end

---@param canvas Canvas
---@param weighed Weighed
---@param count integer
---@param x number
---@param y number
local function drawLegend(canvas, weighed, count, x, y)
  local style = { size = 12, colour = theme.muted }
  x = x + canvas:text(("%d shots, worth %.2f"):format(count, weighed.worst), x, y, style) + 8
  for step = 0, 9 do
    canvas:rect(
      rect(x + step * 8, y - 3, 8, 6),
      widgets.blend(theme.poorShot, theme.goodShot, step / 9)
    )
  end
  canvas:text(("%.2f"):format(weighed.best), x + 88, y, style)
end

---@param canvas Canvas
---@param game Game
---@param areas Areas
function thinking.drawNotes(canvas, game, areas)
  local weighed, called = currentCall(game), opponentsCall(game)
  local height = 80 + 18 * #game.printed
  local x, y = 28, (areas.talk and areas.talk.y or areas.bottom.y) - height - 10
  canvas:box(rect(x - 14, y, WIDTH, height), 10, theme.background, 0.9)
  widgets.caption(canvas, "OPPONENT’S THINKING", x, y + 18)
  local reason = called and (called.call or "It gave no reason (set shot.call)")
    or "Shown when an opponent calls a shot"
  canvas:text(reason, x, y + 40, { size = 14, bold = called ~= nil, fit = WIDTH - 28 })
  if called and weighed and #called.considered > 0 then
    drawLegend(canvas, weighed, #called.considered, x, y + 61)
  elseif called and not state.inLastStoneDraw(game.match) then
    widgets.note(canvas, "It listed no other shots (see skip.best)", x, y + 61, 12)
  end
  for i, printed in ipairs(game.printed) do
    widgets.teamMark(canvas, printed.team, x + 4, y + 64 + 18 * i, 3.5)
    canvas:text(printed.line, x + 14, y + 64 + 18 * i, { size = 12, fit = WIDTH - 42 })
  end
end

return thinking
