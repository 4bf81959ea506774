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
  canvas:text("hog", hog + 6, bar.y + bar.h / 2, { size = 10, alpha = 0.6 })
end

---@param canvas Canvas
---@param readings Readings
---@param bar Rect
---@param chosen? integer
local function drawNames(canvas, readings, bar, chosen)
  local labels, size, top = {}, canvas.isTall and 11 or 12, bar.y + bar.h
  for i, weight in ipairs(weights.list(readings.ice)) do
    local x = bar.x + bar.w * hogline.distanceToBar(readings.ice, weight.run)
    local width = canvas:measure(weight.name, { size = size }) + (bar.w > 400 and 12 or 7)
    labels[i] = { name = weight.name, from = x, x = x, w = width }
  end
  spread(labels, bar)
  for i, label in ipairs(labels) do
    local colour, area =
      i == chosen and theme.accent or theme.muted, rect(label.x - label.w / 2, top + 7, label.w, 20)
    canvas:line({ label.from, top + 1, label.x, top + 8 }, 1, colour, 0.6)
    canvas:text(label.name, label.x, top + 16, { size = size, colour = colour, align = "centre" })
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
  if readings.planned then marker(readings.planned, 3, theme.accent) end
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
---@param bar Rect
function weightbar.draw(canvas, readings, bar)
  local ice, shown, chosen = readings.ice, readings.weight or readings.planned, nil
  widgets.caption(canvas, "WEIGHT", bar.x, bar.y - 12)
  drawMap(canvas, ice, bar)
  if readings.editable then
    canvas:hotspot(rect(bar.x, bar.y - 10, bar.w, bar.h + 17), "weightBar")
  end
  if shown then
    local run = hogline.barToDistance(ice, shown)
    chosen = select(2, weights.of(ice, run))
    local text = run - ice.length > SHEET.backLine + SHEET.stoneRadius
        and words.weight(ice, ice:weightFor(run))
      or "unswept: " .. words.depth(run - ice.length, readings.dialect)
    widgets.heading(canvas, text, bar.x + bar.w, bar.y - 12, 12, "right")
  end
  drawNames(canvas, readings, bar, chosen)
  drawMarkers(canvas, readings, bar)
end

return weightbar
