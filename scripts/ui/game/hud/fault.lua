-- The card that stops play when an opponent or the rules have failed.
local buttons = require("ui.kit.buttons")
local platform = require("base.platform")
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
  local isBrowsers = isOpponents and game.turn.fault.isBrowsers
  if isBrowsers then remedy = "Reload the page, and continue the game." end
  local lines = widgets.wrap(canvas, game.fault, style)
  local skip = { label = "Skip this stone", action = "confirm", key = "Enter", pad = "A" }
  local list = { isOpponents and skip or nil }
  if platform.page and not isBrowsers then
    table.insert(list, 1, { label = "Mend it", action = "edit", primary = true })
  end
  local around = list[1] and 164 or 108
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
  if not list[1] then return end
  local row = rect(x, area.y + area.h - 60, math.min(190 * #list, style.fit), widgets.TARGET)
  buttons.row(game.ui, row, list)
end

return fault
