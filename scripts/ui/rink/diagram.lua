-- A position and an opponent's call, drawn into a PNG file with no display.
local Canvas = require("ui.kit.canvas")
local files = require("base.files")
local shot = require("ui.rink.shot")
local stones = require("ui.rink.stones")
local theme = require("ui.kit.theme")
local uv = require("luv")

local diagram = {}

local WIDTH, HEIGHT, HEADING = 1024, 720, 84

---@param path string
---@param asked Advice that has finished
---@param caption string
function diagram.write(path, asked, caption)
  uv.os_setenv("SDL_VIDEODRIVER", "dummy")
  local window = assert(require("host.window").open("Hogline", WIDTH, HEIGHT))
  local canvas = Canvas.new(window)
  canvas:begin()
  local works = ("Works %d times in %d"):format(asked.made, #asked.tries)
  local taken = canvas:text(works, WIDTH - 24, 30, { size = 16, align = "right" })
  canvas:text(
    asked.called.call or "The call",
    24,
    30,
    { size = 22, bold = true, fit = WIDTH - taken - 72 }
  )
  canvas:text(caption, 24, 60, { size = 15, colour = theme.muted, fit = WIDTH - 48 })
  local lens =
    shot.drawPosition(canvas, { x = 0, y = HEADING, w = WIDTH, h = HEIGHT - HEADING }, asked.match)
  shot.draw(canvas, lens, asked.perfect)
  shot.drawTries(canvas, lens, asked.tries)
  stones.markCounting(canvas, lens, asked.match.stones)
  local ok, reason = window:screenshot(path)
  if not ok then error("cannot write " .. files.shorten(tostring(reason)), 0) end
end

return diagram
