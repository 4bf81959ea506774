-- The turn, the weight bar and the sweep budget.
local commentary = require("text.commentary")
local hogline = require("hogline")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local SHEET = hogline.SHEET

local controls = {}

local BAR_HEIGHT, TURN_WIDTH, GAP = 26, 46, 26

---@class Readings
---@field ice hogline.Ice
---@field knobs hogline.Knobs
---@field turn? integer
---@field weight? number 0 to 1: where the marker is
---@field planned? number 0 to 1: where the player means to let go
---@field least? number instead of those, the ends of the range that a stone is judged to be in
---@field most? number
---@field sweepLeft number
---@field sweeping? boolean
---@field editable boolean

---@param canvas Canvas
---@param readings Readings
---@param x number
---@param y number
local function drawTurn(canvas, readings, x, y)
  widgets.caption(canvas, "TURN", x, y - 12)
  for i, turn in ipairs({ 1, -1 }) do
    local area, chosen =
      rect(x + (i - 1) * (TURN_WIDTH + 4), y, TURN_WIDTH, BAR_HEIGHT), readings.turn == turn
    local ink, middle, arrow = chosen and theme.background or theme.muted, y + BAR_HEIGHT / 2, {}
    canvas:box(area, 6, chosen and theme.accent or theme.raised)
    for step = 0, 8 do
      arrow[#arrow + 1], arrow[#arrow + 2] =
        area.x + 10 + 25 * step / 8, middle + turn * (6 - 12 * (step / 8) ^ 3)
    end
    local tipX, tipY = arrow[#arrow - 1], arrow[#arrow]
    canvas:line(arrow, 2, ink)
    canvas:line({ tipX - 7, tipY + turn * 2, tipX + 0.7, tipY }, 2, ink)
    canvas:line({ tipX + 0.5, tipY + turn * 7.5, tipX, tipY - turn * 0.7 }, 2, ink)
    if readings.editable then canvas:hotspot(area, turn == 1 and "curlUp" or "curlDown") end
  end
  if readings.turn and readings.turn ~= 0 then
    local way = readings.turn == 1 and "curls up" or "curls down"
    widgets.note(canvas, way, x + TURN_WIDTH + 2, y + BAR_HEIGHT + 12, 12, "centre")
  end
end

---The bar's stretches: each ends this far past the tee.
---@param ice hogline.Ice
---@return { to: number, colour: integer, label?: string }[]
local function zones(ice)
  local biter = SHEET.houseRadius + SHEET.stoneRadius
  local hack = ice:runOut(hogline.weights(ice).hack) - ice.length
  return {
    { to = SHEET.hogLine + SHEET.stoneRadius, colour = theme.raised },
    { to = -biter, colour = theme.highlight, label = "guard" },
    { to = biter, colour = theme.outerRing, label = "house" },
    { to = hack + 1, colour = theme.highlight, label = "back" },
    { to = math.huge, colour = theme.raised, label = "takeout" },
  }
end

---@param canvas Canvas
---@param ice hogline.Ice
---@param bar Rect
local function drawMap(canvas, ice, bar)
  local function xOf(pastTee)
    return bar.x + bar.w * hogline.distanceToBar(ice, ice.length + pastTee)
  end
  local label, below, left =
    { size = 12, colour = theme.muted, align = "centre" }, bar.y + bar.h + 12, bar.x
  for _, zone in ipairs(zones(ice)) do
    local right = xOf(zone.to)
    if right - left > 3 then
      canvas:box(rect(left + 1, bar.y, right - left - 2, bar.h), 4, zone.colour)
    end
    if zone.label and canvas:measure(zone.label, label) < right - left + 4 then
      canvas:text(zone.label, (left + right) / 2, below, label)
    end
    left = right
  end
  local front, hog = xOf(-SHEET.fourFootRadius), xOf(SHEET.hogLine + SHEET.stoneRadius)
  canvas:rect(rect(front, bar.y, xOf(SHEET.fourFootRadius) - front, bar.h), theme.innerRing)
  canvas:rect(rect(xOf(0) - 0.5, bar.y, 1, bar.h), theme.ice)
  canvas:text("tee", xOf(0), bar.y - 12, label)
  canvas:rect(rect(hog - 1.5, bar.y, 3, bar.h), theme.hogLine)
  canvas:text("hog", hog, below, label)
end

---@param ice hogline.Ice
---@param weight number
---@return string
local function weightInWords(ice, weight)
  local past = hogline.barToDistance(ice, weight) - ice.length
  if math.abs(past) < 0.05 then return "to the tee" end
  return ("%.1f m %s"):format(math.abs(past), past < 0 and "short" or "past")
end

---@param canvas Canvas
---@param readings Readings
---@param bar Rect
local function drawWeight(canvas, readings, bar)
  widgets.caption(canvas, "WEIGHT", bar.x, bar.y - 12)
  drawMap(canvas, readings.ice, bar)
  if readings.editable then
    canvas:hotspot(rect(bar.x, bar.y - 10, bar.w, bar.h + 20), "weightBar")
  end
  local function marker(weight, width, colour)
    local x = bar.x + bar.w * weight
    canvas:box(rect(x - width / 2 - 1.5, bar.y - 5.5, width + 3, bar.h + 11), 4, theme.background)
    canvas:box(rect(x - width / 2, bar.y - 4, width, bar.h + 8), 2, colour)
  end
  if readings.planned then marker(readings.planned, 3, theme.accent) end
  if readings.weight and readings.planned then
    canvas:box(rect(bar.x, bar.y, math.max(bar.w * readings.weight, 2), bar.h), 4, 0xFFFFFF, 0.22)
  end
  if readings.weight then marker(readings.weight, 4, 0xFFFFFF) end
  if readings.least and readings.most then
    local width = math.max(bar.w * (readings.most - readings.least), 4)
    canvas:box(rect(bar.x + bar.w * readings.least, bar.y - 4, width, bar.h + 8), 4, 0xFFFFFF, 0.55)
  end
  local shown = readings.weight or readings.planned
  if shown then
    widgets.heading(
      canvas,
      "unswept: " .. weightInWords(readings.ice, shown),
      bar.x + bar.w,
      bar.y - 12,
      12,
      "right"
    )
  end
end

---@param canvas Canvas
---@param readings Readings
---@param bar Rect
local function drawSweep(canvas, readings, bar)
  local budget = readings.knobs.sweepBudget
  widgets.caption(canvas, "SWEEP", bar.x, bar.y - 12)
  local left = commentary.sweeping(readings.knobs, readings.sweepLeft) .. " left"
  widgets.heading(canvas, left, bar.x + bar.w, bar.y - 12, 12, "right")
  canvas:box(bar, 6, theme.raised)
  if readings.sweepLeft <= 0 then return end
  local colour = readings.sweeping and widgets.blend(theme.accent, 0xFFFFFF, 0.45) or theme.accent
  canvas:box(rect(bar.x, bar.y, math.max(bar.w * readings.sweepLeft / budget, 2), bar.h), 6, colour)
end

---@param canvas Canvas
---@param readings Readings
---@param row Rect
function controls.draw(canvas, readings, row)
  local left, sweepWidth = row.x + 2 * TURN_WIDTH + 4 + GAP, math.max(row.w * 0.2, 120)
  local sweep = rect(row.x + row.w - sweepWidth, row.y, sweepWidth, BAR_HEIGHT)
  drawTurn(canvas, readings, row.x, row.y)
  drawWeight(canvas, readings, rect(left, row.y, sweep.x - GAP - left, BAR_HEIGHT))
  drawSweep(canvas, readings, sweep)
end

return controls
