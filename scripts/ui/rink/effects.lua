-- The flash of a hit, and the fading of a stone that has left play.
local projection = require("ui.rink.projection")
local clamp = require("base.numbers").clamp
local rect = require("ui.kit.layout").rect
local stones = require("ui.rink.stones")
local strokes = require("ui.kit.strokes")
local tables = require("base.tables")
local theme = require("ui.kit.theme")

local effects = {}

local SECONDS = { hit = 0.45, removed = 1.6 }
-- Any other way out of play can be seen for what it is.
local REASONS = { hog = "Short of the hog line", foul = "Foul" }
local CHIPS = 9
-- m/s. Stones that lean on each other touch again and again, too gently to see or hear.
local LEAST_FORCE = 0.02

---@class Effect
---@field event hogline.Event
---@field stone? hogline.SlidingStone the one removed, as last seen
---@field age number

---@param list Effect[]
---@param event hogline.Event
---@param before hogline.SlidingStone[]
---@return boolean whether it is worth showing
function effects.add(list, event, before)
  if event.type == "hit" and event.force < LEAST_FORCE then return false end
  table.insert(list, { event = event, stone = tables.find(before, "id", event.id), age = 0 })
  return true
end

---@param list Effect[]
---@param dt number
function effects.update(list, dt)
  for i = #list, 1, -1 do
    list[i].age = list[i].age + dt
    if list[i].age >= SECONDS[list[i].event.type] then table.remove(list, i) end
  end
end

---@param canvas Canvas
---@param lens Lens
---@param event hogline.Event
---@param done number 0 to 1
local function drawFlash(canvas, lens, event, done)
  local x, y, scale = projection.point(lens, event, 0.06)
  local radius = scale * (0.12 + 0.4 * math.min(event.force / 2, 1.3)) * (1 - (1 - done) ^ 3)
  canvas:oval(
    { x = x, y = y, w = 1.3 * radius, h = 1.3 * radius, blur = radius },
    0xFFF4C8,
    0.9 * (1 - done)
  )
  strokes.ring(canvas, x, y, radius, {
    width = 1 + 3 * (1 - done),
    colour = theme.accent,
    alpha = 1 - done,
    squash = projection.tilt(lens, scale),
  })
  for chip = 1, event.force > 0.5 and CHIPS or 0 do
    local angle = 2.4 * chip + 10 * event.x
    local flown = radius * (0.8 + 0.25 * (chip % 4))
    local height = 0.3 * radius * math.sin(math.pi * done)
    local chipY = y + flown * math.sin(angle) * projection.tilt(lens, scale) - height
    canvas:disc(x + flown * math.cos(angle), chipY, 0.018 * scale, theme.sweptPath, 1 - done)
  end
end

---@param canvas Canvas
---@param lens Lens
---@param effect Effect
---@param done number 0 to 1
local function drawExit(canvas, lens, effect, done)
  local event, stone, area = effect.event, effect.stone, lens.area
  if not stone then return end
  local coast, alpha = 0.25 * (1 - math.exp(-6 * effect.age)), math.min(2 * (1 - done), 1)
  local shown = {
    x = event.x + stone.vx * coast,
    y = event.y + (event.reason == "back" and stone.vy * coast or 0),
    team = stone.team,
    rotation = stone.rotation,
  }
  stones.drawShadow(canvas, lens, shown, (1 - done) ^ 2)
  stones.drawBody(canvas, lens, shown, 1 - done)
  if lens.isInset or not REASONS[event.reason] then return end

  local text, style =
    REASONS[event.reason], { size = 12, bold = true, align = "centre", alpha = alpha }
  local half = canvas:measure(text, style) / 2 + 10
  local x, y = projection.point(lens, event)
  x = clamp(x, area.x + half + 6, area.x + area.w - half - 6)
  y = y + ((lens.isUpright or not lens.eye and event.y > 1) and 34 or -34)
  canvas:box(rect(x - half, y - 11, 2 * half, 22), 11, theme.background, 0.85 * alpha)
  canvas:text(text, x, y, style)
end

---@param canvas Canvas
---@param lens Lens
---@param list Effect[]
function effects.draw(canvas, lens, list)
  for _, effect in ipairs(list) do
    local done = effect.age / SECONDS[effect.event.type]
    if effect.event.type == "hit" then
      drawFlash(canvas, lens, effect.event, done)
    else
      drawExit(canvas, lens, effect, done)
    end
  end
end

return effects
