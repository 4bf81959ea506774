-- Where the parts of the charting screen go. All the ice that is in play is always in view, and holds still.
local SHEET = require("hogline").SHEET
local camera = require("ui.rink.camera")
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local widgets = require("ui.kit.widgets")

local places = {}

places.GAP = 4

local TOP, MARGIN, WORDS, DECK_WIDTH = 60, 12, 58, 360
local ROW = widgets.TARGET + 6
local SIDE = widgets.TARGET + 12
-- In a tall window that is shorter than this, the sheet is so narrow that buttons fit beside it.
local SHORT = 760
-- In a wide one that is lower than this, the sheet lies on its side.
local LOW = 480
-- Metres in view. There is room behind the house to drag a stone out.
local FRONT = SHEET.hogLine - 0.2
local BACK = SHEET.backLine + 0.55
local WIDTH = 2 * SHEET.sideLine + 0.2

---@class ChartPlaces
---@field top Rect
---@field ice Rect
---@field lens Lens
---@field deck Rect
---@field calls Rect
---@field marks? Rect the row that has the turns and the grades, unless they are beside the ice
---@field turns Rect
---@field grades Rect
---@field buttons Rect
---@field spares Rect

---@param room Rect
---@param isUpright boolean
---@return Lens
local function lensIn(room, isUpright)
  local along = isUpright and room.h or room.w
  local across = isUpright and room.w or room.h
  local scale = math.min(along / (BACK - FRONT), across / WIDTH)
  local length = scale * (BACK - FRONT)
  local area = rect(room.x + (along - length) / 2, room.y, length, across)
  if isUpright then area = rect(room.x, room.y + (along - length) / 2, across, length) end
  return camera.above(area, FRONT, BACK, isUpright)
end

---@param count integer
---@return number the length of so many buttons in a line
local function span(count) return count * (widgets.TARGET + places.GAP) - places.GAP end

---@param self ChartPlaces
---@param hasSides boolean
local function addControls(self, hasSides)
  local deck = self.deck
  local ice = self.ice
  local function row(y) return rect(deck.x + MARGIN, y, deck.w - 2 * MARGIN, widgets.TARGET) end
  self.calls = row(deck.y + WORDS)
  self.buttons = row(deck.y + deck.h - MARGIN - widgets.TARGET)
  self.spares = rect(ice.x + 6, ice.y + ice.h - span(2) - 6, widgets.TARGET, span(2))
  if hasSides then
    self.turns = rect(ice.x + 6, ice.y + 6, widgets.TARGET, span(2))
    self.grades = rect(ice.x + ice.w - SIDE + 6, ice.y + 6, widgets.TARGET, span(5))
    return
  end
  local marks = row(self.calls.y + ROW)
  local third = layout.column(marks, 3, 7, places.GAP)
  self.marks = marks
  self.turns = rect(marks.x, marks.y, third.x - places.GAP - marks.x, marks.h)
  self.grades = rect(third.x, marks.y, marks.x + marks.w - third.x, marks.h)
end

---@param canvas Canvas
---@param isTurned boolean the house is at the foot, or at the left
---@return ChartPlaces
function places.of(canvas, isTurned)
  local hasSides = canvas.isTall and canvas.h < SHORT
  local height = WORDS + (hasSides and 2 or 3) * ROW + MARGIN - 2
  local self = {}
  if canvas.isTall then
    self.top = rect(0, 0, canvas.w, TOP)
    self.deck = rect(0, canvas.h - height, canvas.w, height)
    self.ice = rect(0, TOP, canvas.w, self.deck.y - TOP)
  else
    local isLow = canvas.h < LOW
    local spare = math.max(canvas.h - TOP - height, 0)
    local width = math.min(canvas.w - DECK_WIDTH, isLow and math.huge or 0.7 * canvas.h)
    self.ice = rect((canvas.w - DECK_WIDTH - width) / 2, 0, width, canvas.h)
    self.top = rect(self.ice.x + width, isLow and 0 or spare / 2, DECK_WIDTH, TOP)
    self.deck = rect(self.top.x, TOP + (isLow and spare or spare / 2), DECK_WIDTH, height)
  end
  local room = self.ice
  if hasSides then room = rect(SIDE, room.y, room.w - 2 * SIDE, room.h) end
  self.lens = lensIn(room, canvas.isTall or canvas.h >= LOW or room.h > room.w)
  self.lens.isTurned = isTurned
  addControls(self, hasSides)
  return self
end

return places
