-- The panel's second page: the heat maps.
local aiming = require("ui.game.call.aiming")
local buttons = require("ui.kit.buttons")
local clamp = require("base.numbers").clamp
local heatmap = require("analysis.heatmap")
local hogline = require("hogline")
local input = require("ui.kit.input")
local marks = require("text.marks")
local menu = require("ui.kit.menu")
local numbers = require("base.numbers")
local rect = require("ui.kit.layout").rect
local spots = require("analysis.spots")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local SHEET = hogline.SHEET

local shots = { label = "Shots" }

local MAP, MAP_CAPTION, PIN = 132, 22, 20
local ALL_THE_WAY = { { 0, math.huge } }

-- Maps are worked out once for each position, and forgotten with it.
local charts = setmetatable({}, { __mode = "k" })

---@alias WeightRange { least: integer, present: integer, most: integer }

---A shot that changes nothing is left dark, so that the others stand out.
---@param count integer
---@param range WeightRange
---@return integer
local function colourOf(count, range)
  local gain = count - range.present
  if gain == 0 then return theme.background end
  if gain < 0 then
    local loss = gain / (range.least - range.present)
    return widgets.blend(theme.background, theme.poorShot, 0.25 + 0.5 * loss)
  end
  local share = gain / (range.most - range.present)
  local colour = widgets.blend(theme.background, theme.goodShot, math.min(0.15 + 1.1 * share, 1))
  return share == 1 and widgets.blend(colour, 0xFFFFFF, 0.45) or colour
end

---@param maps Heatmap[]
---@return WeightRange
local function rangeOf(maps)
  return {
    least = math.min(maps[1].least, maps[2].least),
    present = maps[1].present,
    most = math.max(maps[1].most, maps[2].most),
  }
end

---@param self Board
---@param map Heatmap
---@param range WeightRange
---@return host.Image
local function paint(self, map, range)
  local bytes, pixels = {}, {}
  for count = range.least, range.most do
    bytes[count] = (">I3B"):pack(colourOf(count, range), 255)
  end
  for i, count in ipairs(map.counts) do
    pixels[i] = bytes[count]
  end
  return self.ui.window:newImage(heatmap.COLUMNS, heatmap.ROWS, table.concat(pixels))
end

---@param self Board
---@return Heatmap[] for each turn
---@return host.Image[]
---@return Spot[]
local function chart(self)
  local match, sweep = self.match, self.sweep
  if not charts[match] or charts[match][1][1].sweep ~= sweep then
    local maps = { heatmap.new(match, 1, sweep), heatmap.new(match, -1, sweep) }
    charts[match] = {
      maps,
      { paint(self, maps[1], rangeOf(maps)), paint(self, maps[2], rangeOf(maps)) },
      spots.best(match, maps),
    }
  end
  return charts[match][1], charts[match][2], charts[match][3]
end

---Lines up the shot under the pointer.
---@param self Board
---@param press Action on a map
function shots.pick(self, press)
  local map, area, pointer = press.value, assert(press.area), assert(self.ui.input.pointer)
  local function cell(offset, size, count)
    return (clamp(offset / size * count // 1, 0, count - 1) + 0.5) / count
  end
  local across = cell(pointer.x - area.x, area.w, heatmap.COLUMNS)
  local down = cell(pointer.y - area.y, area.h, heatmap.ROWS)
  local run, broom = heatmap.shotAt(map, across, down)
  aiming.set(self.game.match, self.aim, { run = run, broom = broom, turn = map.turn })
  self.aim.isOwn = true
end

---@param self Board
---@param spot Spot
function shots.lineUp(self, spot)
  aiming.take(self.game.match, self.aim, spot.try.shot)
  self.aim.isOwn = true
end

---@param canvas Canvas
---@param number integer
---@param x number
---@param y number
local function drawNumber(canvas, number, x, y)
  canvas:disc(x, y, 9.5, theme.background)
  canvas:disc(x, y, 8, theme.text)
  widgets.label(canvas, number, x, y, 12, theme.background)
end

---@param canvas Canvas
---@param best Spot[]
---@param places table<Heatmap, Rect>
local function drawPins(canvas, best, places)
  local heads = {}
  for number, spot in ipairs(best) do
    local place = places[spot.map]
    local across, down = heatmap.placeOf(spot.map, spot.run, spot.try.shot.broom)
    local point = { x = place.x + across * place.w, y = place.y + down * place.h }
    local head = { x = clamp(point.x, place.x + 10, place.x + place.w - 10) }
    head.y = point.y + (down > 0.4 and -PIN or PIN)
    -- Each pass can move it onto one that it had cleared.
    for _ = 1, #heads do
      for _, other in ipairs(heads) do
        if numbers.distance(head, other) < PIN then
          head.x = other.x + (across > 0.5 and -PIN or PIN)
        end
      end
    end
    heads[number] = head
    canvas:capsule(point, head, 1.5, theme.text)
  end
  for number, head in ipairs(heads) do
    drawNumber(canvas, number, head.x, head.y)
  end
end

---@param self Board
---@param best Spot[]
---@param area Rect whose height is not used
---@return number how far down it got
local function drawBest(self, best, area)
  local canvas = self.ui.canvas
  widgets.caption(canvas, "BEST FOR THE COUNT", area.x, area.y + 8)
  widgets.caption(canvas, "AVERAGE", area.x + area.w, area.y + 8, "right")
  if not best[1] then
    widgets.note(canvas, "No shot betters the count.", area.x, area.y + 32, 13)
  end
  for number, spot in ipairs(best) do
    local row = rect(area.x, area.y + 22 + (number - 1) * menu.ROW, area.w, widgets.TARGET)
    local y = row.y + row.h / 2
    local style = { size = 13, fit = row.w - 84 }
    local lines = widgets.wrap(canvas, marks.name(self.match, spot.try.shot, self.settings), style)
    local worth = ("%+.1f"):format(spot.worth):gsub("-", "−")
    buttons.draw(self.ui, row, { action = "spot", value = spot })
    drawNumber(canvas, number, row.x + 18, y)
    widgets.lines(canvas, lines, row.x + 36, y - 9 * (#lines - 1), style)
    widgets.note(canvas, worth, row.x + row.w - 10, y, 13, "right")
  end
  return area.y + 22 + math.max(#best, 1) * menu.ROW
end

---@param self Board
---@param map Heatmap
---@param area Rect
local function drawMarker(self, map, area)
  local aim = self.aim
  local across, down = heatmap.placeOf(map, hogline.barToDistance(map.ice, aim.weight), aim.broom)
  if aim.turn ~= map.turn or across < 0 or down < 0 or down > 1 then return end
  local x, y = area.x + across * area.w, area.y + down * area.h
  strokes.ring(self.ui.canvas, x, y, 6, { width = 4, colour = theme.background })
  strokes.ring(self.ui.canvas, x, y, 6, { width = 2, colour = theme.text })
end

---@param canvas Canvas
---@param map Heatmap
---@param area Rect
local function drawWeights(canvas, map, area)
  local biter, style =
    SHEET.houseRadius + SHEET.stoneRadius, { size = 12, colour = theme.muted, align = "centre" }
  local function xOf(pastTee)
    return area.x + area.w * math.max(heatmap.placeOf(map, heatmap.runTo(map, pastTee), 0), 0)
  end
  local edges = { area.x, xOf(-biter), xOf(biter), area.x + area.w }
  for i, label in ipairs({ "guard", "house", "takeout" }) do
    if edges[i + 1] - edges[i] > 44 then
      canvas:text(label, (edges[i] + edges[i + 1]) / 2, area.y + area.h + 10, style)
    end
    if i > 1 then canvas:rect(rect(edges[i], area.y + area.h, 1, 14), theme.muted) end
  end
end

---@param canvas Canvas
---@param maps Heatmap[]
---@param row Rect
local function drawKey(canvas, maps, row)
  local range, label = rangeOf(maps), "Then " .. maps[1].team .. " lies"
  local x = row.x + widgets.note(canvas, label, row.x, row.y, 12) + 10
  local width = math.min((row.x + row.w - x) / (range.most - range.least + 1), 30)
  for count = range.least, range.most do
    local left, colour = x + (count - range.least) * width, colourOf(count, range)
    canvas:box(rect(left, row.y - 8, width - 2, 17), 3, colour)
    local ink = (colour >> 8 & 255) > 140 and theme.background or theme.text
    widgets.label(canvas, tostring(count):gsub("-", "−"), left + width / 2 - 1, row.y, 12, ink)
  end
end

---@param self Board
---@param area Rect whose height is not used
---@return number how far down it got
local function drawMaps(self, area)
  local canvas = self.ui.canvas
  local foot = area.y + 2 * (MAP + MAP_CAPTION)
  local hints = { input.verb(self.ui.input) .. " to line up a shot", "Up is broom left" }
  -- They take too long to redo in every frame of a drag.
  if self.drag then return foot end
  local maps, pictures, best = chart(self)
  local places = {}
  for i, map in ipairs(maps) do
    local place = rect(area.x, area.y + i * (MAP + MAP_CAPTION) - MAP, area.w, MAP)
    places[map] = place
    widgets.caption(canvas, words.turn(map.turn, self.settings):upper(), place.x, place.y - 10)
    widgets.note(canvas, hints[i], place.x + place.w, place.y - 10, 12, "right")
    canvas:image(pictures[i], place)
    drawMarker(self, map, place)
    canvas:hotspot(place, "map", map)
  end
  drawPins(canvas, best, places)
  drawWeights(canvas, maps[2], places[maps[2]])
  drawKey(canvas, maps, rect(area.x, foot + 34, area.w, 0))
  return drawBest(self, best, rect(area.x, foot + 52, area.w, 0))
end

---@param self Board
---@return MenuItem[]
function shots.items(self)
  local function act() self.sweep = not self.sweep and ALL_THE_WAY or nil end
  return {
    { label = "Sweeping", value = self.sweep and "From release" or "Left to you", act = act },
  }
end

---@param self Board
---@param area Rect whose height is not used
---@return number how far down it got
function shots.draw(self, area)
  menu.draw(self.ui.canvas, self, shots.items(self), area)
  return drawMaps(self, rect(area.x, area.y + menu.ROW, area.w, 0))
end

return shots
