-- A comparison of calls, as a PNG file's bytes.
local Canvas = require("ui.kit.canvas")
local camera = require("ui.rink.camera")
local cards = require("ui.screens.which.cards")
local commentary = require("text.commentary")
local compared = require("text.compared")
local estimates = require("analysis.estimates")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local picture = {}

local WIDTH, LEAST_HEIGHT, HEADING, MARGIN, GAP = 1024, 720, 92, 20, 8
local LIST = 540

---@param window host.Window
---@param asked Comparison
---@param dialect Dialect
---@return string
function picture.png(window, asked, dialect)
  local canvas = Canvas.new(window)
  local finding = estimates.finding(asked)
  local shown = {}
  local height = HEADING + MARGIN - GAP
  canvas:begin({ w = WIDTH, h = LEAST_HEIGHT, scale = 1 })
  for place, call in ipairs(asked.calls) do
    local estimate = estimates.of(asked, call)
    shown[place] = { place = place, told = estimate and compared.tell(asked, estimate, dialect) }
    shown[place].isWhole = true
    height = height + cards.height(canvas, shown[place], LIST) + GAP
  end
  height = math.max(height, LEAST_HEIGHT)
  window:offscreen(WIDTH, height)
  canvas:begin({ w = WIDTH, h = height, scale = 1 })

  local answer, doubt = compared.verdict(asked, finding)
  local faint = { size = 14, colour = theme.muted, fit = WIDTH - 2 * MARGIN }
  widgets.fitted(canvas, answer, MARGIN, 28, { size = 22, bold = true, fit = WIDTH - 140 })
  widgets.caption(canvas, "HOGLINE", WIDTH - MARGIN, 28, "right")
  widgets.fitted(canvas, doubt, MARGIN, 54, faint)
  widgets.fitted(canvas, commentary.standing(asked.match), MARGIN, 74, faint)
  local top = HEADING
  for _, card in ipairs(shown) do
    local area = rect(WIDTH - MARGIN - LIST, top, LIST, cards.height(canvas, card, LIST))
    cards.draw(canvas, asked.match, card, area)
    top = top + area.h + GAP
  end
  local ice = rect(MARGIN, HEADING, WIDTH - LIST - 3 * MARGIN, height - HEADING - MARGIN)
  local best = finding.ranked[1]
  rink.draw(
    canvas,
    camera.onHouse(ice, asked.match.stones, true),
    cards.scene(asked, best and best.call)
  )
  return window:png()
end

return picture
