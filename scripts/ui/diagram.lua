-- A position and an opponent's call, drawn as a PNG with no display.
local Canvas = require("ui.kit.canvas")
local camera = require("ui.rink.camera")
local marks = require("text.marks")
local platform = require("base.platform")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local diagram = {}

local WIDTH, HEIGHT, HEADING = 1024, 720, 84

---@param asked Advice that has finished
---@param caption string
---@return string bytes
function diagram.png(asked, caption)
  platform.setVariable("SDL_VIDEODRIVER", "dummy")
  local window = assert(require("host.window").open("Hogline", WIDTH, HEIGHT))
  local canvas, match = Canvas.new(window), asked.match
  canvas:begin()
  local works = ("Works %d times in %d"):format(asked.made, #asked.tries)
  local taken = canvas:text(works, WIDTH - 24, 30, { size = 16, align = "right" })
  local heading = { size = 22, bold = true, fit = WIDTH - taken - 72 }
  canvas:text(marks.name(match, asked.turn.meant, {}), 24, 30, heading)
  local key = {
    { "● ", colour = theme.goodShot },
    "works   ",
    { "× ", colour = theme.poorShot },
    "misses",
  }
  widgets.phrase(canvas, key, WIDTH - 24, 60, { size = 14, colour = theme.muted, align = "right" })
  canvas:text(caption, 24, 60, { size = 15, colour = theme.muted, fit = WIDTH - 200 })
  local area = rect(0, HEADING, WIDTH, HEIGHT - HEADING)
  local scene = { length = match.knobs.length, stones = match.stones, lie = match.verdict.lie }
  scene.try, scene.tries = asked.perfect, asked.tries
  rink.draw(canvas, camera.onHouse(area, match.stones), scene)
  return window:png()
end

return diagram
