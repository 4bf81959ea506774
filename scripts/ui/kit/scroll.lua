-- Lets an area show part of something taller. The wheel moves it, and so does dragging its background.
local clamp = require("base.numbers").clamp
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")

local scroll = {}

local WHEEL_STEP = 48

---@class Scroll
---@field offset number
---@field area Rect as last drawn
---@field height number of its contents
---@field grip? number where a drag has hold of the contents
---@field shown? unknown what was last brought into view

---@return Scroll
function scroll.new() return { offset = 0, area = rect(0, 0, 0, 0), height = 0 } end

---@param self Scroll
---@param by number
function scroll.move(self, by) self.offset = clamp(self.offset + by, 0, self.height - self.area.h) end

---Brings part of the contents into view, once for each thing that is selected.
---@param self Scroll
---@param selected unknown
---@param part Rect on the screen, as last drawn
function scroll.reveal(self, selected, part)
  if selected == self.shown then return end
  local above, below = part.y - self.area.y, part.y + part.h - self.area.y - self.area.h
  self.shown = selected
  scroll.move(self, above < 0 and above or math.max(below, 0))
end

---@param ui Ui
---@param self Scroll
---@param action Action
---@return boolean taken
function scroll.handle(ui, self, action)
  local pointer = ui.input.pointer
  if self.height <= self.area.h or not pointer then return false end
  if action.name == "wheel" and layout.contains(self.area, pointer) then
    scroll.move(self, -action.value * WHEEL_STEP)
  elseif action.name == "scroll" and action.down then
    self.grip = pointer.y + self.offset
  elseif action.name == "point" and self.grip and input.holding(ui.input, "scroll") then
    scroll.move(self, self.grip - pointer.y - self.offset)
  else
    return false
  end
  return true
end

---@param canvas Canvas
---@param self Scroll
---@param area Rect
---@param draw fun(top: number): number draws from there down, and returns how far it got
function scroll.draw(canvas, self, area, draw)
  self.area = area
  scroll.move(self, 0)
  local top = area.y - self.offset
  canvas:clip(area)
  canvas:hotspot(area, "scroll", self)
  self.height = draw(top) - top
  canvas:clip()
  if self.height <= area.h then return end
  local share = area.h / self.height
  local thumb = rect(area.x + area.w - 7, area.y + share * self.offset, 4, share * area.h)
  canvas:box(thumb, 2, theme.muted, 0.7)
end

return scroll
