-- Where the parts of a screen with a sheet on it go, in a wide window and in a tall one.
local clamp = require("base.numbers").clamp
local rect = require("ui.kit.layout").rect

local areas = {}

local PANEL_WIDTH, DRAWER_SHARE, TALK_HEIGHT = 310, 0.45, 62

---@class Areas
---@field top Rect
---@field ice Rect
---@field inset? Rect
---@field times? Rect under the inset
---@field minimap? Rect
---@field talk? Rect
---@field covered? number how far that reaches up the ice, if it is in the way of the stone
---@field headline Rect
---@field bottom Rect within its margins
---@field controls Rect
---@field panel Rect at the side, or in a tall window a drawer at the foot

---@class Wanted
---@field view? View
---@field hasPanel? boolean
---@field bottom? number its height, for a screen with controls of its own

---@param canvas Canvas
---@param wanted Wanted
---@return Areas
local function wide(canvas, wanted)
  local width, isBehind = canvas.w - (wanted.hasPanel and PANEL_WIDTH or 0), wanted.view == "behind"
  local foot = canvas.h - (wanted.bottom or isBehind and 124 or 164)
  local column = isBehind and clamp(0.18 * width, 164, 240) or 0
  local self = { top = rect(0, 0, width, 100), ice = rect(0, 100, width - column, foot - 100) }
  self.bottom, self.controls =
    rect(24, foot, width - 48, canvas.h - foot), rect(24, canvas.h - 92, width - 48, 0)
  self.panel, self.headline = rect(width, 0, PANEL_WIDTH, canvas.h), self.ice
  self.talk = rect(14, foot - TALK_HEIGHT - 12, math.min(430, self.ice.w - 28), TALK_HEIGHT)
  self.covered = self.talk.w + 60 > self.ice.w / 2 and foot - self.talk.y or nil
  if isBehind then
    self.inset = rect(self.ice.w + 14, 103, column - 28, math.min(self.ice.h - 86, 2.1 * column))
    self.times = rect(self.inset.x, 115 + self.inset.h, self.inset.w, 70)
  else
    self.minimap = rect(24, foot + 16, width - 48, 24)
  end
  return self
end

---@param canvas Canvas
---@param wanted Wanted
---@return Areas
local function tall(canvas, wanted)
  local width, drawer = canvas.w, wanted.hasPanel and DRAWER_SHARE * canvas.h // 1 or 0
  local height = wanted.bottom or wanted.hasPanel and 72 or 200
  local foot, top = canvas.h - drawer - height, 92
  local self = { top = rect(0, 0, width, top), panel = rect(0, canvas.h - drawer, width, drawer) }
  self.talk = not wanted.hasPanel and rect(12, foot - TALK_HEIGHT, width - 24, TALK_HEIGHT) or nil
  self.ice = rect(0, top, width, (self.talk and self.talk.y - 6 or foot) - top)
  self.bottom, self.controls =
    rect(12, foot, width - 24, height), rect(12, foot + 24, width - 24, height)
  self.headline = rect(-20, top - 6, width + 40, 0)
  if wanted.view == "behind" then
    local side = clamp(0.23 * self.ice.h, 70, 0.3 * width)
    self.inset = rect(width - side - 10, top + 52, side, 1.15 * side)
  else
    self.minimap = rect(8, top + 54, 20, self.ice.h - 64)
  end
  return self
end

---@param canvas Canvas
---@param wanted Wanted
---@return Areas
function areas.of(canvas, wanted) return (canvas.isTall and tall or wide)(canvas, wanted) end

return areas
