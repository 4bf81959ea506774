-- Stands in for host.window: the page draws on a canvas, and sets its own text.
local page = require("host.page")

local Window = {}

for _, name in ipairs({ "clear", "clip", "rect", "box", "oval", "stroke", "polygon" }) do
  Window[name] = page.asMethod(page[name])
end

local PLAIN =
  { "offscreen", "png", "layout", "setTyping", "toggleFullscreen", "buzz", "prefersCalm" }
for _, name in ipairs(PLAIN) do
  local own = page[name]
  Window[name] = function(_, ...) return own(...) end
end

-- Inter's, in font sizes.
local ASCENT = 0.969

---@alias PageFont { style: string, pixels: integer }

local Font = {}
Font.__index = Font

---The browser finds a font for any character that Inter lacks.
function Font.has() return true end

---@param self PageFont
---@return integer
function Font.ascent(self) return math.ceil(ASCENT * self.pixels) end

---@param self PageFont
---@param text string
---@return integer
function Font.measure(self, text) return page.measure(self.style, text) end

local IMAGE = { __gc = function(self) page.dropImage(self.number) end }

function Window.present() end
function Window.setIcon() end
function Window.refreshRate() return 60 end

---@return integer width
---@return integer height
---@return number density device pixels to a CSS pixel
function Window.size() return table.unpack(page.size()) end

---@param wait number seconds
---@return host.Event[]
---@return number now on the clock of their times
function Window.events(_, wait)
  page.wakeIn(wait)
  coroutine.yield()
  return page.events(), page.now()
end

---@param weight string
---@param pixels integer
---@return PageFont
function Window.newFont(_, weight, pixels)
  local style = ("%s %dpx Hogline, sans-serif"):format(weight, pixels)
  return setmetatable({ style = style, pixels = pixels }, Font)
end

---@param font PageFont
---@param text string
function Window.newText(_, font, text)
  return setmetatable({ number = page.newText(font.style, text, Font.ascent(font)) }, IMAGE), 0, 0
end

---@param width integer
---@param height integer
---@param rgba string
function Window.newImage(_, width, height, rgba)
  return setmetatable({ number = page.newImage(width, height, { bytes = rgba }) }, IMAGE)
end

local draw = page.asMethod(page.draw)

---@param image { number: integer }
---@param ... number the rest of host.Window.draw's
function Window.draw(self, image, ...) draw(self, image.number, ...) end

return { open = function() return Window end }
