-- The cards that stop play: an end's summary, the game's, and an opponent's fault.
local commentary = require("game.commentary")
local games = require("ui.games")
local hogline = require("hogline")
local menu = require("ui.menu")
local rules = require("game.rules")
local theme = require("ui.theme")
local widgets = require("ui.widgets")

local cards = {}

local WIDTH, PADDING = 360, 26

---Left of the house, so that the stones being counted stay in view.
---@param ice Rect
---@param height number
---@return Rect
local function besideHouse(ice, height)
  local houseFront = ice.w - ice.h
  return {
    x = ice.x + math.max((houseFront - WIDTH) / 2, 16),
    y = ice.y + (ice.h - height) / 2,
    w = WIDTH,
    h = height,
  }
end

---@param app App
---@param ice Rect
---@param card { caption: string, title: string, team?: hogline.Team, text: string, footer: number }
---@return Rect footer
local function drawCard(app, ice, card)
  local canvas, body = app.canvas, { size = 14, colour = theme.muted }
  local lines = widgets.wrap(canvas, card.text, WIDTH - 2 * PADDING, body)
  local area = besideHouse(ice, 104 + 20 * #lines + card.footer + PADDING)
  local x, indent = area.x + PADDING, card.team and 30 or 0
  widgets.card(canvas, area)
  widgets.caption(canvas, card.caption:upper(), x, area.y + 30)
  if card.team then widgets.teamMark(canvas, card.team, x + 10, area.y + 62, 10) end
  local title = { size = 26, fit = WIDTH - 2 * PADDING - indent }
  widgets.phrase(canvas, { { card.title, bold = true } }, x + indent, area.y + 62, title)
  widgets.lines(canvas, lines, x, area.y + 98, body)
  return {
    x = x,
    y = area.y + area.h - PADDING - card.footer,
    w = WIDTH - 2 * PADDING,
    h = card.footer,
  }
end

---@param app App
---@param ice Rect
local function drawEnd(app, ice)
  local match = app.game.match
  local title, why = commentary.endResult(match)
  local hammer = rules.nextHammer(match)
  local text = ("%s %s the hammer."):format(
    why,
    commentary.does(match, hammer, hammer == match.hammer and "keep" or "get")
  )
  local footer = drawCard(app, ice, {
    caption = commentary.endTitle(match),
    title = title,
    team = (hogline.scoreEnd(match.stones)),
    text = text,
    footer = 40,
  })
  local label = match.endNumber >= match.ends and "Tied: play an extra end" or "Next end"
  widgets.button(app, footer, { label = label, action = "confirm", primary = true, size = 15 })
end

---@param app App
---@return MenuItem[]
function cards.finalChoices(app)
  return {
    { label = "Rematch", act = function() games.rematch(app) end },
    { label = "Title screen", act = function() games.leave(app) end },
  }
end

---@param app App
---@param ice Rect
local function drawFinal(app, ice)
  local match, items = app.game.match, cards.finalChoices(app)
  local lastEnd, why = commentary.endResult(match)
  local card = {
    caption = "Final",
    title = commentary.gameResult(match),
    team = match.winner,
    text = ("Last end: %s. %s"):format(lastEnd, why),
    footer = #items * menu.ROW - 4,
  }
  menu.draw(app.canvas, app.game, items, drawCard(app, ice, card))
end

---@param app App
---@param ice Rect
local function drawFault(app, ice)
  local canvas, game = app.canvas, app.game
  local width = math.min(ice.w - 32, 720)
  local style = { size = 14, fit = width - 2 * PADDING }
  local lines = widgets.wrap(canvas, game.turn.fault, style.fit, style)
  local area = { x = ice.x + (ice.w - width) / 2, y = ice.y + 24, w = width, h = 136 + 20 * #lines }
  local name, x, foot =
    game.match.players[rules.thrower(game.match)].name, area.x + PADDING, area.y + area.h - 58
  widgets.card(canvas, area)
  canvas:text(
    name .. " cannot throw",
    x,
    area.y + 34,
    { size = 18, bold = true, colour = theme.warning, fit = style.fit }
  )
  widgets.lines(canvas, lines, x, area.y + 66, style)
  canvas:text(
    "Mend the file and save it, and the game goes on.",
    x,
    foot + 18,
    { size = 14, colour = theme.muted }
  )
  widgets.button(
    app,
    { x = area.x + width - PADDING - 190, y = foot, w = 190, h = 36 },
    { label = "Skip this stone (Enter)", action = "confirm" }
  )
end

local BY_PHASE = { scored = drawEnd, over = drawFinal, faulted = drawFault }

---@param app App
---@param ice Rect
function cards.draw(app, ice)
  local draw = BY_PHASE[app.game.phase]
  if draw then draw(app, ice) end
end

return cards
