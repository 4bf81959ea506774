-- The turn, the weight bar and the sweep budget.
local commentary = require("text.commentary")
local rect = require("ui.kit.layout").rect
local steering = require("ui.game.steering")
local strings = require("base.strings")
local theme = require("ui.kit.theme")
local weightbar = require("ui.game.weightbar")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local controls = {}

local BAR_HEIGHT, TURN_WIDTH, GAP = 26, 56, 22

---@class Readings
---@field ice hogline.Ice
---@field knobs hogline.Knobs
---@field dialect Dialect
---@field framing Framing
---@field turn? integer
---@field weight? number 0 to 1: where the marker is
---@field planned? number 0 to 1: where the player means to let go
---@field least? number instead of those, the ends of the range that a stone is judged to be in
---@field most? number
---@field sweepLeft number
---@field sweeping? boolean
---@field editable boolean
---@field button? "Throw"|"Sweep"|"Faster" what holding the thumb's button does now

---@param canvas Canvas
---@param centre { x: number, y: number }
---@param turn integer
---@param isSideways boolean
---@param ink integer
local function drawCurl(canvas, centre, turn, isSideways, ink)
  local function line(...)
    local points = { ... }
    for i = 1, #points, 2 do
      local ahead, aside = points[i], turn * points[i + 1]
      points[i] = centre.x + (isSideways and ahead or -aside)
      points[i + 1] = centre.y - (isSideways and aside or ahead)
    end
    canvas:line(points, 1.6, ink)
  end
  line(-7, -4, -3, -3.6, 0, -2.6, 3, 0, 6, 4.4)
  line(1.2, 3.4, 6.4, 4.4)
  line(6.6, -0.8, 6, 4.8)
end

---@param canvas Canvas
---@param readings Readings
---@param x number
---@param y number
local function drawTurn(canvas, readings, x, y)
  widgets.caption(canvas, "TURN", x, y - 12)
  for i, turn in ipairs({ 1, -1 }) do
    local area, chosen =
      rect(x + (i - 1) * (TURN_WIDTH + 4), y, TURN_WIDTH, BAR_HEIGHT), readings.turn == turn
    local ink, middle = chosen and theme.background or theme.muted, y + BAR_HEIGHT / 2
    local name = strings.capitalised(words.turn(turn, readings.dialect):match("%a+"))
    canvas:box(area, 6, chosen and theme.accent or theme.raised)
    local isSideways = steering.isSideways(readings.framing)
    drawCurl(canvas, { x = area.x + 14, y = middle }, turn, isSideways, ink)
    widgets.label(canvas, name, area.x + 37, middle, 13, ink)
    if readings.editable then canvas:hotspot(area, turn == 1 and "curlUp" or "curlDown") end
  end
  if readings.turn and readings.turn ~= 0 then
    local way = "curls " .. steering.way(readings.framing, readings.turn)
    widgets.note(canvas, way, x + 2 * TURN_WIDTH + 4, y - 12, 12, "right")
  end
end

---@param canvas Canvas
---@param readings Readings
---@param bar Rect
local function drawSweep(canvas, readings, bar)
  local budget = readings.knobs.sweepBudget
  widgets.caption(canvas, "SWEEP", bar.x, bar.y - 12)
  local left = commentary.sweeping(readings.knobs, readings.sweepLeft, readings.dialect) .. " left"
  widgets.heading(canvas, left, bar.x + bar.w, bar.y - 12, 12, "right")
  -- Thin, so that it is not taken for a button.
  bar = rect(bar.x, bar.y + 7, bar.w, bar.h - 14)
  canvas:box(bar, 6, theme.raised)
  if readings.sweepLeft <= 0 then return end
  local colour = readings.sweeping and widgets.blend(theme.accent, 0xFFFFFF, 0.45) or theme.accent
  canvas:box(rect(bar.x, bar.y, math.max(bar.w * readings.sweepLeft / budget, 2), bar.h), 6, colour)
end

---@param ui Ui
---@param readings Readings
---@param area Rect
local function drawButton(ui, readings, area)
  local label = readings.button
  local action = label == "Faster" and "fast" or "primary"
  widgets.button(ui, area, {
    label = label or "Throw",
    action = action,
    primary = label and action == "primary",
    disabled = not label,
  })
end

---In a tall window the weight has a row to itself, and there is a button for a thumb.
---@param ui Ui
---@param readings Readings
---@param area Rect
local function drawStacked(ui, readings, area)
  local canvas, y, left = ui.canvas, area.y + 74, area.x + 2 * TURN_WIDTH + 16
  local button = rect(area.x + area.w - 104, y - 16, 104, BAR_HEIGHT + 16)
  weightbar.draw(canvas, readings, rect(area.x, area.y, area.w, BAR_HEIGHT - 4))
  if area.h < 100 then return end
  drawTurn(canvas, readings, area.x, y)
  drawSweep(canvas, readings, rect(left, y, button.x - 12 - left, BAR_HEIGHT))
  drawButton(ui, readings, button)
end

---@param ui Ui
---@param readings Readings
---@param area Rect from the top of the weight bar
function controls.draw(ui, readings, area)
  if ui.canvas.isTall then return drawStacked(ui, readings, area) end
  if ui.input.isTouch then
    area = rect(area.x, area.y, area.w - 112 - GAP, area.h)
    drawButton(ui, readings, rect(area.x + area.w + GAP, area.y - 18, 112, 62))
  end
  local left, sweepWidth = area.x + 2 * TURN_WIDTH + 4 + GAP, math.max(area.w * 0.16, 112)
  local sweep = rect(area.x + area.w - sweepWidth, area.y, sweepWidth, BAR_HEIGHT)
  drawTurn(ui.canvas, readings, area.x, area.y)
  weightbar.draw(ui.canvas, readings, rect(left, area.y, sweep.x - GAP - left, BAR_HEIGHT))
  drawSweep(ui.canvas, readings, sweep)
end

return controls
