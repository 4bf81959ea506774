-- The card that stops play when an opponent or the rules have failed.
local buttons = require("ui.kit.buttons")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local fault = {}

local PADDING, LINE = 20, 20

---@param game Game
function fault.draw(game)
  local canvas = game.ui.canvas
  local whole = game.stage.areas.whole
  local isOpponents = game.phase == "faulted"
  local width = math.min(whole.w - 24, 720)
  local style = { size = 14, fit = width - 2 * PADDING }
  local remedy = "Mend the file and save it, and the game goes on."
  if isOpponents and game.turn.fault.isBrowsers then
    remedy = "Reload the page, and continue the game."
  end
  local lines = widgets.wrap(canvas, game.fault, style)
  local around = isOpponents and 164 or 108
  lines = { table.unpack(lines, 1, math.min(#lines, (whole.h - 72 - around) // LINE)) }
  local area = rect(whole.x + (whole.w - width) / 2, 64, width, around + LINE * #lines)
  local x = area.x + PADDING
  local name = game.match.players[state.actor(game.match)].name
  local heading = isOpponents and name .. " cannot throw" or "The rules have gone wrong"
  widgets.card(canvas, area)
  local warning = { size = 18, bold = true, colour = theme.warning, fit = style.fit }
  canvas:text(heading, x, area.y + 30, warning)
  widgets.lines(canvas, lines, x, area.y + 60, style)
  widgets.paragraph(canvas, remedy, rect(x, area.y + 68 + LINE * #lines, style.fit, 0), 13)
  if not isOpponents then return end
  local skip = { label = "Skip this stone", action = "confirm", key = "Enter", pad = "A" }
  buttons.draw(game.ui, rect(x, area.y + area.h - 60, 190, widgets.TARGET), skip)
end

return fault
