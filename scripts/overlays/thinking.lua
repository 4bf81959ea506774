-- The shots that an opponent weighed, the one that it called, and what it printed.
local hogline = require("hogline")

local MOST_PATHS = 150
-- Seconds between the points of a path.
local PATH_STEP = 0.2
-- Metres. A point nearer than this to the line through its neighbours is dropped.
local LEAST_BEND = 0.004
local WIDEST = 360
-- Layout units. With more than this under the ice, a drawer is open and the deck has no room.
local DEEPEST_DECK = 300
local TEAM_MARKS = { red = "●", yellow = "◆" }
local NOTE = { size = 12, colour = "muted" }

---@alias Considered { count: integer, worst: number, best: number }

---Of the shots for the present call. `onChange` keeps it for `onFrame`.
---@type Considered?
local weighed

---Most of a path is nearly straight, and there are a hundred of them to draw in each frame.
---@param path hogline.Point[]
---@return hogline.Point[]
local function thinned(path)
  local kept = { path[1] }
  for i = 2, #path - 1 do
    local from = kept[#kept]
    local dx = path[i + 1].x - from.x
    local dy = path[i + 1].y - from.y
    local aside = math.abs(dx * (path[i].y - from.y) - dy * (path[i].x - from.x))
    if aside > LEAST_BEND * math.sqrt(dx * dx + dy * dy) then table.insert(kept, path[i]) end
  end
  table.insert(kept, path[#path])
  return kept
end

---@param view overlay.View
---@param shot hogline.Shot
---@return hogline.Point[]
local function pathOf(view, shot)
  local _, report = hogline.simulateShot(view.stones, shot, { ice = view.ice, path = PATH_STEP })
  return thinned(report.path)
end

---@param shots hogline.Shot[]
---@return number worst
---@return number best
local function valuesOf(shots)
  local worst = math.huge
  local best = -math.huge
  for _, shot in ipairs(shots) do
    worst = math.min(worst, shot.value)
    best = math.max(best, shot.value)
  end
  return worst, best
end

---@param view overlay.View
---@param ice overlay.Pen
local function onChange(view, ice)
  weighed = nil
  if not view.called then return end
  local ranked = view.called.considered or {}
  local worst, best = valuesOf(ranked)
  if ranked[1] then weighed = { count = #ranked, worst = worst, best = best } end
  local range = best - worst
  local strength = view.phase == "sliding" and 0.4 or 1
  table.sort(ranked, function(a, b) return a.value < b.value end)
  for i = math.max(#ranked - MOST_PATHS + 1, 1), #ranked do
    local share = 1
    if range > 0 and range < math.huge then share = (ranked[i].value - worst) / range end
    local path = pathOf(view, ranked[i])
    local colour = ice.blend("poorShot", "goodShot", share)
    local alpha = (0.25 + 0.45 * share ^ 2) * strength
    ice.line(path, { colour = colour, width = 1.2, alpha = alpha, inset = false })
    ice.circle(path[#path], 0.028, { colour = colour, alpha = alpha + 0.2 })
  end
  if view.phase == "sliding" then return end
  local path = pathOf(view, view.called)
  ice.line(path, { colour = "path", dash = 6.5 })
  ice.ghost(path[#path], { fill = view.team })
end

---@param window overlay.Window
---@param shots Considered
---@param x number
---@param y number
---@param room number
local function drawLegend(window, shots, x, y, room)
  local words = ("%d shots, worth %.2f"):format(shots.count, shots.worst)
  local bar = x + 8 + 6.4 * #words
  if bar + 116 > x + room then
    return window.text({ x, y }, ("%s to %.2f"):format(words, shots.best), NOTE)
  end
  window.text({ x, y }, words, NOTE)
  for step = 0, 9 do
    local left = bar + 8 * step
    window.box({ left, y - 3 }, { left + 8, y + 3 }, window.blend("poorShot", "goodShot", step / 9))
  end
  window.text({ bar + 88, y }, ("%.2f"):format(shots.best), NOTE)
end

---@param view overlay.View
---@param window overlay.Window
local function onFrame(view, _, window)
  -- Only in a game is there an opponent to listen to.
  if not view.printed then return end
  local called = view.called
  local free = window.free
  local width = math.min(free.right - free.left, WIDEST)
  local x = free.left + 14
  local isBrief = not (called or view.printed[1])
  local height = isBrief and 54 or 80 + 18 * #view.printed
  local card = { colour = "background", alpha = 0.9, round = 10 }
  local foot = free.bottom
  -- On a phone it would cover the guards, and under an opponent's call the deck has nothing to press.
  if called and window.width < window.height and window.height - foot < DEEPEST_DECK then
    foot = window.height - 8
    card = { colour = "panel", round = 10 }
    height = math.max(height, window.height - free.bottom - 100)
  end
  local y = foot - height
  window.box({ free.left, y }, { free.left + width, foot }, card)
  window.text({ x, y + 18 }, "OPPONENT’S THINKING", { size = 12, bold = true, colour = "muted" })

  local reason = "Shown when an opponent calls a shot"
  if called then reason = called.call or "It gave no reason (set shot.call)" end
  window.text({ x, y + 39 }, reason, { colour = "text", bold = called ~= nil, fit = width - 28 })
  if weighed then
    drawLegend(window, weighed, x, y + 61, width - 28)
  elseif called and not view.isLastStoneDraw then
    window.text({ x, y + 61 }, "It listed no other shots (see skip.best)", NOTE)
  end
  for i, printed in ipairs(view.printed) do
    local row = y + 64 + 18 * i
    window.text({ x, row }, TEAM_MARKS[printed.team], { size = 12, colour = printed.team })
    window.text({ x + 14, row }, printed.line, { size = 12, colour = "text", fit = width - 42 })
  end
end

return { onChange = onChange, onFrame = onFrame, callSeconds = 4 }
