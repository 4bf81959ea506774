-- Confetti, for a win.
local chance = require("base.chance")
local theme = require("ui.kit.theme")

local confetti = {}

confetti.SECONDS = 4.5

local COLOURS = { "red", "yellow", "accent", "good" }
local PIECES = {}
for i = 1, 70 do
  PIECES[i] =
    { x = chance.uniform(1, i), delay = chance.uniform(2, i), pace = chance.uniform(3, i) }
end

---@param canvas Canvas
---@param area Rect
---@param age number seconds
function confetti.draw(canvas, area, age)
  local shape = { w = 10, h = 4, radius = 2 }
  for i, piece in ipairs(PIECES) do
    local time = age - 1.6 * piece.delay ^ 2
    local fallen = time * (0.35 + 0.25 * piece.pace)
    if time > 0 and fallen < 1 then
      shape.x = area.x + piece.x * area.w + 14 * math.sin(3 * time + i)
      shape.y = area.y + fallen * area.h - 10
      shape.angle = i + (2 + 4 * piece.pace) * time
      canvas:turnedBox(shape, theme[COLOURS[i % #COLOURS + 1]], math.min(5 * (1 - fallen), 1))
    end
  end
end

return confetti
