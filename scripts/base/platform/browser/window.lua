-- Stands in for host.window: the page draws on a canvas, and sets its own text.
local page = require("host.page")

local Window = {}

for name in
  ("clear clip rect box oval stroke polygon offscreen png layout setTyping toggleFullscreen"):gmatch(
    "%S+"
  )
do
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
function Window.size() return table.unpack(page.size()) end

---@param wait number seconds
---@return host.Event[]
function Window.events(_, wait)
  page.wakeIn(wait)
  coroutine.yield()
  return page.events()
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
function Window.newText(_, font, text) return { font = font, text = text }, 0, 0 end

---@param width integer
---@param height integer
---@param rgba string
function Window.newImage(_, width, height, rgba)
  return setmetatable({ number = page.newImage(width, height, { bytes = rgba }) }, IMAGE)
end

---@param image { number: integer }|{ font: PageFont, text: string }
---@param left number
---@param top number
---@param ... number the rest of host.Window.draw's
function Window.draw(_, image, left, top, ...)
  if image.number then return page.image(image.number, left, top, ...) end
  page.text(image.font.style, image.text, left, top + Font.ascent(image.font), select(3, ...))
end

return { open = function() return Window end }
