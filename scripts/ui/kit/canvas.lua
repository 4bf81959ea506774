-- Draws in layout units, which scale with the window, and remembers what can be clicked.
local clamp = require("base.numbers").clamp
local lettering = require("ui.kit.lettering")
local theme = require("ui.kit.theme")

-- A layout unit is a point of the screen, so text and targets keep their size on a phone. It is less only
-- in a window that is under the first size, and more in one that is over the second.
local TALL = { least = { w = 360, h = 480 }, ample = { w = 430, h = 760 } }
local WIDE = { least = { w = 560, h = 300 }, ample = { w = 1180, h = 720 } }
-- Rendered text is dropped once this many newer strings have been drawn, twice over.
local TEXTS_KEPT = 500
-- From the top of a line, in font sizes. Rendered heights vary, and would make the baseline jump.
local MIDDLE_OF_LINE = 0.62

---@alias Style { size?: number, bold?: boolean, colour?: integer, alpha?: number, align?: "left"|"centre"|"right", fit?: number }
---@alias Hotspot { x: number, y: number, w: number, h: number, action: string, value: any, clip?: Rect }
---@alias Shaped { face: Face, runs: TextRun[], width: integer, fit?: number, short?: string }

---@class Canvas
---@field window host.Window
---@field scale number pixels to a layout unit
---@field w number
---@field h number
---@field isTall boolean
---@field hotspots Hotspot[] of the last frame, topmost last
---@field clipped? Rect
---@field private faces table<integer, Face>
---@field private images table<string, host.Image>
---@field private texts table<number, table<string, Shaped>> by size, which is negative for bold
---@field private olderTexts table<number, table<string, Shaped>>
---@field private textCount integer
local Canvas = {}
Canvas.__index = Canvas

---@param window host.Window
---@return Canvas
function Canvas.new(window)
  local self = { window = window, scale = 1, w = 1, h = 1, hotspots = {}, faces = {}, images = {} }
  self.texts, self.olderTexts, self.textCount = {}, {}, 0
  return setmetatable(self, Canvas)
end

---@param window host.Window
---@return { w: number, h: number, scale: number }
local function sizeOf(window)
  local width, height, density = window:size()
  local shape = width < height and TALL or WIDE
  local function fitting(size) return math.min(width / size.w, height / size.h) end
  local scale = math.max(math.min(density, fitting(shape.least)), fitting(shape.ample), 0.1)
  return { w = width / scale, h = height / scale, scale = scale }
end

---@param fixed? { w: number, h: number, scale: number } the size of a picture, instead of the window's
function Canvas:begin(fixed)
  local size = fixed or sizeOf(self.window)
  if size.scale ~= self.scale then
    self.faces = {}
    self.texts = {}
    self.olderTexts = {}
    self.textCount = 0
  end
  self.isTall = size.w < size.h and not fixed
  self.scale = size.scale
  self.w = size.w
  self.h = size.h
  self.hotspots = {}
  self:clip()
  self.window:clear(theme.background)
end

---@param value number
---@return integer
function Canvas:pixel(value) return math.floor(value * self.scale + 0.5) end

---@private
---@param area Rect
---@return number, number, number, number whole
function Canvas:pixels(area)
  -- A call to `pixel` for each would be most of the cost of a rectangle.
  local s = self.scale
  local x = (area.x * s + 0.5) // 1
  local y = (area.y * s + 0.5) // 1
  return x, y, ((area.x + area.w) * s + 0.5) // 1 - x, ((area.y + area.h) * s + 0.5) // 1 - y
end

---@param area? Rect nothing, to draw anywhere again
function Canvas:clip(area)
  self.clipped = area
  if area then
    self.window:clip(self:pixels(area))
  else
    self.window:clip()
  end
end

---@param area Rect
---@param action string
---@param value? any
function Canvas:hotspot(area, action, value)
  local hotspot = { x = area.x, y = area.y, w = area.w, h = area.h, action = action }
  hotspot.value = value
  hotspot.clip = self.clipped
  table.insert(self.hotspots, hotspot)
end

---@param area Rect
---@param colour integer
---@param alpha? number
function Canvas:rect(area, colour, alpha)
  local x, y, w, h = self:pixels(area)
  self.window:rect(x, y, w, h, colour, alpha)
end

---@param area Rect
---@param radius number
---@param colour integer
---@param alpha? number
---@param blur? number
function Canvas:box(area, radius, colour, alpha, blur)
  local s = self.scale
  local w = area.w * s
  local h = area.h * s
  local x = area.x * s + w / 2
  local y = area.y * s + h / 2
  self.window:box(x, y, w, h, radius * s, colour, alpha, 0, blur and blur * s)
end

---A rounded box turned about its centre, which is at `shape.x, shape.y`.
---@param shape { x: number, y: number, w: number, h: number, radius: number, angle: number }
---@param colour integer
---@param alpha? number
function Canvas:turnedBox(shape, colour, alpha)
  local s = self.scale
  local radius = shape.radius * s
  self.window:box(
    shape.x * s,
    shape.y * s,
    shape.w * s,
    shape.h * s,
    radius,
    colour,
    alpha,
    shape.angle
  )
end

---@param shape { x: number, y: number, w: number, h: number, angle?: number, blur?: number } centred
---@param colour integer
---@param alpha? number
function Canvas:oval(shape, colour, alpha)
  local s = self.scale
  local blur = shape.blur and shape.blur * s
  self.window:oval(
    shape.x * s,
    shape.y * s,
    shape.w * s,
    shape.h * s,
    colour,
    alpha,
    shape.angle,
    blur
  )
end

---@param x number
---@param y number
---@param radius number
---@param colour integer
---@param alpha? number
function Canvas:disc(x, y, radius, colour, alpha)
  local s = self.scale
  self.window:oval(x * s, y * s, 2 * radius * s, 2 * radius * s, colour, alpha)
end

---@param points number[] x, y, x, y...
---@param width number
---@param colour integer
---@param alpha? number
---@param dash? number the length of each, for a dashed line
---@param gap? number
function Canvas:line(points, width, colour, alpha, dash, gap)
  self.window:stroke(points, self.scale, width, colour, alpha, dash, gap)
end

---@param points number[] x, y, x, y... of a convex shape
---@param colour integer
---@param alpha? number
function Canvas:polygon(points, colour, alpha)
  self.window:polygon(points, self.scale, colour, alpha)
end

---A thick line with round ends.
---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@param width number
---@param colour integer
---@param alpha? number
function Canvas:capsule(from, to, width, colour, alpha)
  local s, dx, dy = self.scale, to.x - from.x, to.y - from.y
  local x, y, length = from.x + dx / 2, from.y + dy / 2, math.sqrt(dx * dx + dy * dy) + width
  self.window:box(x * s, y * s, length * s, width * s, width * s, colour, alpha, math.atan(dy, dx))
end

---Paints an image the first time it is asked for.
---@param key string
---@param paint fun(): integer, integer, string
---@return host.Image
function Canvas:cachedImage(key, paint)
  self.images[key] = self.images[key] or self.window:newImage(paint())
  return self.images[key]
end

---@param image host.Image
---@param area Rect
---@param tint? integer
---@param alpha? number
---@param angle? number
function Canvas:image(image, area, tint, alpha, angle)
  local s = self.scale
  self.window:draw(
    image,
    area.x * s,
    area.y * s,
    area.w * s,
    area.h * s,
    tint or 0xFFFFFF,
    alpha,
    angle
  )
end

---@private
---@param style Style
---@return Face
function Canvas:face(style)
  local pixels = clamp(self:pixel(style.size or 14), 4, 1000)
  local key = style.bold and -pixels or pixels
  self.faces[key] = self.faces[key] or lettering.face(self.window, pixels, style.bold == true)
  return self.faces[key]
end

---Shaping text is slow, so even a string that is only measured is remembered.
---@private
---@param text string
---@param style Style
---@return Shaped
function Canvas:shaped(text, style)
  local size = style.size or 14
  local key = style.bold and -size or size
  local found = self.texts[key] and self.texts[key][text]
  if found then return found end
  if self.textCount == TEXTS_KEPT then
    self.olderTexts, self.texts, self.textCount = self.texts, {}, 0
  end
  found = self.olderTexts[key] and self.olderTexts[key][text]
  if not found then
    local face = self:face(style)
    local runs, width = lettering.runs(face, text)
    found = { face = face, runs = runs, width = width }
  end
  self.texts[key] = self.texts[key] or {}
  self.texts[key][text] = found
  self.textCount = self.textCount + 1
  return found
end

---@param text string
---@param style Style
---@return number
function Canvas:measure(text, style) return self:shaped(text, style).width / self.scale end

---@private
---@param text string
---@param style Style which it does not fit
---@return string
function Canvas:shortened(text, style)
  local shaped = self:shaped(text, style)
  if shaped.fit == style.fit then return shaped.short end
  local room = style.fit * self.scale
  -- A guess that is a little long saves measuring it a character at a time.
  text = text:sub(1, math.ceil(1.5 * #text * math.max(room, 0) / shaped.width) + 8)
  while #text > 0 and select(2, lettering.runs(shaped.face, text .. "…")) > room do
    text = text:gsub("[^\128-\191]?[\128-\191]*$", "", 1)
  end
  shaped.fit, shaped.short = style.fit, text .. "…"
  return shaped.short
end

---@param text string
---@param x number
---@param y number the middle of the line
---@param style Style
---@return number width
function Canvas:text(text, x, y, style)
  local shaped = self:shaped(text, style)
  if style.fit and shaped.width > style.fit * self.scale then
    shaped = self:shaped(self:shortened(text, style), style)
  end
  local width = shaped.width
  local shift = style.align == "centre" and width // 2 or style.align == "right" and width or 0
  local left, top =
    self:pixel(x) - shift, self:pixel(y) - self:pixel((style.size or 14) * MIDDLE_OF_LINE)
  for _, run in ipairs(shaped.runs) do
    if run.width > 0 and not run.image then
      run.image, run.w, run.h = self.window:newText(run.font, run.text)
    end
    local ink = style.colour or theme.text
    if run.image then
      self.window:draw(run.image, left + run.x, top + run.y, run.w, run.h, ink, style.alpha)
    end
  end
  return width / self.scale
end

return Canvas
