-- Where the parts of a screen with a sheet on it go. The deck, which holds the words and the controls, is
-- under the ice if the window is tall, and beside it if not.
local clamp = require("base.numbers").clamp
local rect = require("ui.kit.layout").rect

local areas = {}

local PANEL_WIDTH, DRAWER_SHARE = 310, 0.45
local TOP, DECK_WIDTH, DECK_HEIGHT, BUTTON_ROW = 60, 320, 204, 72
local BAR_HEIGHT, LONG_BAR_HEIGHT, SHOUT_HEIGHT = 60, 100, 76
-- A thumb can push no further than the longest.
local SHORTEST_RUN, LONGEST_RUN = 120, 340

---@class Areas
---@field whole Rect all that a panel leaves
---@field panel Rect at the side, or in a tall window a drawer at the foot
---@field top Rect
---@field ice Rect that nothing covers
---@field open Rect the same, when there is no deck
---@field deck Rect
---@field isStacked boolean the deck is under the ice
---@field isCramped boolean so it has only its button
---@field bar? Rect
---@field shout Rect at whose foot the shouts go
---@field hand Rect and what the hand did
---@field inset? Rect
---@field minimap? Rect
---@field far Rect the house, as it is seen from the hack
---@field lane Rect
---@field run { x: number, y: number, length: number } of a stroke, from the hack

---@class Wanted
---@field view? View
---@field hasPanel? boolean
---@field hasBar? boolean
---@field deck? number the height that it needs

---@param self Areas
---@param wanted Wanted
local function stack(self, wanted)
  local w = self.whole.w
  local h = self.whole.h
  self.isCramped = h < 470 and not wanted.deck
  local usual = h < 470 and BUTTON_ROW or DECK_HEIGHT
  local height = math.min(math.max(wanted.deck or 0, usual), h - 2 * TOP)
  if wanted.hasBar then
    height = height + BAR_HEIGHT
    self.bar = rect(12, h - BUTTON_ROW - BAR_HEIGHT + 4, w - 24, BAR_HEIGHT)
  end
  self.top = rect(0, 0, w, TOP)
  self.deck = rect(0, h - height, w, height)
  self.ice = rect(0, TOP, w, self.deck.y - TOP)
  self.shout = rect(0, h - SHOUT_HEIGHT - 16, w, SHOUT_HEIGHT)
  self.hand = rect(0, TOP, w, 44)
  self.open = rect(0, TOP, w, self.shout.y - TOP)
end

---@param self Areas
---@param wanted Wanted
local function putBeside(self, wanted)
  local w = self.whole.w
  local h = self.whole.h
  local isShort = h < 480
  local margin = isShort and 6 or 16
  local height = math.min(math.max(wanted.deck or 0, DECK_HEIGHT), h - TOP - margin)
  self.deck = rect(w - DECK_WIDTH - margin, h - height - margin, DECK_WIDTH, height)
  self.top = isShort and rect(self.deck.x - 6, 0, DECK_WIDTH + 12, TOP) or rect(0, 0, w, TOP)
  local top = isShort and 4 or TOP
  local right = self.deck.x - margin
  local foot = h
  if wanted.hasBar then
    local long = right > 560 and not isShort and LONG_BAR_HEIGHT or BAR_HEIGHT + 4
    self.bar = rect(margin, h - long - margin, right - margin, long)
    foot = self.bar.y - 4
  end
  local isCentred = wanted.view == "behind" and 2 * right - w > 0.85 * (foot - top)
  local left = isCentred and w - right or 0
  self.ice = rect(left, top, right - left, foot - top)
  self.shout = rect(self.deck.x - 12, h - SHOUT_HEIGHT - margin, DECK_WIDTH + 24, SHOUT_HEIGHT)
  self.open = rect(0, top, w, h - top)
  self.hand = rect(self.shout.x, TOP, self.shout.w, 44)
  if isShort then return end
  -- From above, the sheet runs right across the window, and all else goes under it.
  if wanted.view == "above" and not areas.isUpright(self) then
    self.ice = rect(0, top, w, self.deck.y - 6 - top)
  end
  self.shout.x = (w - self.shout.w) / 2
  self.hand.x = self.shout.x
  self.open.h = self.shout.y - top
  if isCentred then self.inset = rect(w - 176, TOP + 12, 156, 260) end
end

---@param self Areas
local function addLane(self)
  local w = self.whole.w
  local h = self.whole.h
  if h < 480 and w > h then
    self.far = rect(0, 0, w // 2, h)
    self.lane = rect(self.far.w, 0, w - self.far.w, h)
  else
    self.far = rect(0, 0, w, clamp(h - 480, 0.3 * h, 0.42 * h) // 1)
    self.lane = rect(0, self.far.h, w, h - self.far.h)
  end
  local below = self.far.h < h and 116 or 56
  local length = clamp(self.lane.h - below - 44, SHORTEST_RUN, LONGEST_RUN)
  self.run = { x = self.lane.x + self.lane.w / 2, y = h - below, length = length }
end

---@param self Areas
local function addMinimap(self)
  local ice = self.ice
  if areas.isUpright(self) then
    self.minimap = rect(ice.x + 6, ice.y + 8, 16, ice.h - 16)
  else
    self.minimap = rect(16, self.deck.y + 24, self.deck.x - 32, 28)
  end
end

---@param self Areas
---@return boolean whether the sheet runs up the screen when it is seen from above
function areas.isUpright(self)
  local whole = self.whole
  return self.isStacked or whole.h < 480 or whole.w - DECK_WIDTH < whole.h
end

---@param canvas Canvas
---@param wanted Wanted
---@return Areas
function areas.of(canvas, wanted)
  local self = { whole = rect(0, 0, canvas.w, canvas.h), isCramped = false }
  if canvas.isTall then
    local drawer = wanted.hasPanel and DRAWER_SHARE * canvas.h // 1 or 0
    self.whole.h = canvas.h - drawer
    self.panel = rect(0, self.whole.h, canvas.w, drawer)
  else
    local width = wanted.hasPanel and PANEL_WIDTH or 0
    self.whole.w = canvas.w - width
    self.panel = rect(self.whole.w, 0, width, canvas.h)
  end
  self.isStacked = canvas.isTall or self.whole.w < math.max(560, self.whole.h)
  if self.isStacked then
    stack(self, wanted)
  else
    putBeside(self, wanted)
  end
  addLane(self)
  if wanted.view == "above" then addMinimap(self) end
  return self
end

return areas
