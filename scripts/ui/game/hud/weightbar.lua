-- The weight bar: a map of the sheet, with the weights that a skip calls named under it.
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local weights = require("curling.weights")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local SHEET = hogline.SHEET

local weightbar = {}

-- A bar this long has room for the weights' names under it.
local NAMED_FROM = 520

---@class Readings
---@field ice hogline.Ice
---@field dialect Dialect
---@field weight? number 0 to 1: where the marker is
---@field planned? number 0 to 1: where the player means to let go
---@field least? number instead of those, the ends of the range that a stone is judged to be in
---@field most? number
---@field editable? boolean

local COLOURS = { guard = "highlight", top = "outerRing", tee = "innerRing", back = "outerRing" }

---Moves labels so that none overlaps the next or leaves the row. Each goes half way between where a push
---from the left and one from the right would leave it.
---@param labels { x: number, w: number }[] with their middles, in order
---@param row Rect
local function spread(labels, row)
  local pushed, left, right, room = {}, row.x, row.x + row.w, row.w
  for _, label in ipairs(labels) do
    room = room - label.w
  end
  local least = row.x
  for i, label in ipairs(labels) do
    local wanted = clamp(label.x - label.w / 2, least, least + math.max(room, 0))
    pushed[i], label.x, least = math.max(wanted, left), wanted, least + label.w
    left = pushed[i] + label.w
  end
  for i = #labels, 1, -1 do
    right = math.min(labels[i].x, right - labels[i].w)
    labels[i].x = (right + pushed[i] + labels[i].w) / 2
  end
end

---@param canvas Canvas
---@param ice hogline.Ice
---@param bar Rect
local function drawMap(canvas, ice, bar)
  local function xOf(run) return bar.x + bar.w * hogline.distanceToBar(ice, math.max(run, 0)) end
  local hog = xOf(ice.length + SHEET.hogLine + SHEET.stoneRadius)
  local left = hog
  canvas:box(rect(bar.x, bar.y, hog - bar.x, bar.h), 3, theme.raised, 0.5)
  for _, weight in ipairs(weights.list(ice)) do
    local right, colour = xOf(weight.to), theme[COLOURS[weight.name] or "raised"]
    if right - left > 2 then
      canvas:box(rect(left + 0.5, bar.y, right - left - 1, bar.h), 2, colour)
    end
    left = right
  end
  canvas:rect(rect(xOf(ice.length) - 0.5, bar.y, 1, bar.h), theme.ice)
  canvas:rect(rect(hog - 1.5, bar.y, 3, bar.h), theme.hogLine)
end

---@param canvas Canvas
---@param readings Readings
---@param bar Rect
---@param chosen? integer
local function drawNames(canvas, readings, bar, chosen)
  local labels = {}
  local size = 13
  local top = bar.y + bar.h
  for i, weight in ipairs(weights.list(readings.ice)) do
    local x = bar.x + bar.w * hogline.distanceToBar(readings.ice, weight.run)
    local width = math.max(canvas:measure(weight.name, { size = size }) + 12, widgets.TARGET)
    labels[i] = { name = weight.name, from = x, x = x, w = width }
  end
  spread(labels, bar)
  for i, label in ipairs(labels) do
    local colour = i == chosen and theme.accent or theme.muted
    local area = rect(label.x - label.w / 2, top + 4, label.w, widgets.TARGET)
    canvas:line({ label.from, top + 1, label.x, top + 14 }, 1, colour, 0.6)
    canvas:text(label.name, label.x, top + 24, { size = size, colour = colour, align = "centre" })
    if readings.editable then canvas:hotspot(area, "weight", i) end
  end
end

---@param canvas Canvas
---@param readings Readings
---@param bar Rect
local function drawMarkers(canvas, readings, bar)
  local function marker(weight, width, colour)
    local x = bar.x + bar.w * weight
    canvas:box(rect(x - width / 2 - 1.5, bar.y - 5.5, width + 3, bar.h + 11), 4, theme.background)
    canvas:box(rect(x - width / 2, bar.y - 4, width, bar.h + 8), 2, colour)
  end
  if readings.planned then marker(readings.planned, 4, theme.urgent) end
  if readings.weight and readings.planned then
    canvas:box(rect(bar.x, bar.y, math.max(bar.w * readings.weight, 2), bar.h), 4, 0xFFFFFF, 0.22)
  end
  if readings.weight then marker(readings.weight, 4, 0xFFFFFF) end
  if readings.least and readings.most then
    local width = math.max(bar.w * (readings.most - readings.least), 4)
    canvas:box(rect(bar.x + bar.w * readings.least, bar.y - 4, width, bar.h + 8), 4, 0xFFFFFF, 0.55)
  end
end

---@param canvas Canvas
---@param readings Readings
---@param area Rect
---@param hasPlate boolean
function weightbar.draw(canvas, readings, area, hasPlate)
  local ice = readings.ice
  local inset = hasPlate and 16 or 4
  local bar = rect(area.x + inset, area.y + 28, area.w - 2 * inset, 20)
  local shown = readings.weight or readings.planned
  local chosen = nil
  if hasPlate then canvas:box(area, 16, theme.background, 0.96) end
  widgets.note(canvas, "Weight", bar.x, bar.y - 14, 12)
  drawMap(canvas, ice, bar)
  if readings.editable then
    canvas:hotspot(area, "nothing")
    canvas:hotspot(
      rect(bar.x, bar.y + bar.h + 4 - widgets.TARGET, bar.w, widgets.TARGET),
      "weightBar"
    )
  end
  if shown then
    local run = hogline.barToDistance(ice, shown)
    chosen = select(2, weights.of(ice, run))
    local text = run - ice.length > SHEET.backLine + SHEET.stoneRadius
        and words.weight(ice, ice:weightFor(run))
      or "unswept: " .. words.depth(run - ice.length, readings.dialect)
    widgets.heading(canvas, text, bar.x + bar.w, bar.y - 14, 12, "right")
  end
  if bar.w >= NAMED_FROM and area.h > 90 then drawNames(canvas, readings, bar, chosen) end
  drawMarkers(canvas, readings, bar)
end

return weightbar
