-- The cards that stop play: summaries, a tick to rule on, and an opponent's fault.
local commentary = require("text.commentary")
local flow = require("ui.game.flow")
local games = require("ui.games")
local hogline = require("hogline")
local menu = require("ui.kit.menu")
local replay = require("ui.screens.replay.playback")
local rules = require("match.state")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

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
---@param card { caption: string, title: string, team?: hogline.Team, text: string, footer: number, overHouse?: boolean }
---@return Rect footer
local function drawCard(app, ice, card)
  local canvas, body = app.canvas, { size = 14, colour = theme.muted }
  local lines = widgets.wrap(canvas, card.text, WIDTH - 2 * PADDING, body)
  local area = besideHouse(ice, 104 + 20 * #lines + card.footer + PADDING)
  if card.overHouse then area.x = ice.x + ice.w - WIDTH - 16 end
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
  local hammer, label =
    rules.nextHammer(match),
    match.endNumber >= match.ends and "Tied: play an extra end" or "Next end"
  local card =
    { caption = commentary.endTitle(match), title = title, team = hammer, text = why, footer = 40 }
  if rules.inLastStoneDraw(match) then
    label = "First end"
  else
    card.team = hogline.scoreEnd(match.stones)
    card.text = ("%s %s the hammer."):format(
      why,
      commentary.does(match, hammer, hammer == match.hammer and "keep" or "get")
    )
  end
  widgets.button(
    app,
    drawCard(app, ice, card),
    { label = label, action = "confirm", primary = true, size = 15 }
  )
end

---The menu on the card that is showing, if it has one.
---@param app App
---@return MenuItem[]?
function cards.choices(app)
  local game = app.game
  if game.phase == "deciding" then
    return {
      { label = "Put the stones back", act = function() flow.decideTick(app, false) end },
      { label = "Let it stand", act = function() flow.decideTick(app, true) end },
    }
  end
  return game.phase == "over"
      and {
        {
          label = rules.scenario(game.match).lastStone and "Try again" or "Rematch",
          act = function() games.rematch(app) end,
        },
        { label = "Review the game", act = function() replay.open(app, game.match, game) end },
        { label = "Title screen", act = function() games.leave(app) end },
      }
    or nil
end

---@param app App
---@param ice Rect
---@param card table as for drawCard, without its footer
---@param items? MenuItem[] by default, the game's
function cards.drawWithChoices(app, ice, card, items)
  items = items or cards.choices(app) or {}
  card.footer = #items * menu.ROW - 4
  menu.draw(app.canvas, app.game, items, drawCard(app, ice, card))
end

---@param app App
---@param ice Rect
local function drawFinal(app, ice)
  local match = app.game.match
  local lastEnd, why = commentary.endResult(match)
  if rules.scenario(match).lastStone and match.finish == "played" then
    return cards.drawWithChoices(
      app,
      ice,
      { caption = commentary.endTitle(match), title = lastEnd, team = match.winner, text = why }
    )
  end
  local text = commentary.earlyFinish(match) or ("Last end: %s. %s"):format(lastEnd, why)
  cards.drawWithChoices(
    app,
    ice,
    { caption = "Final", title = commentary.gameResult(match), team = match.winner, text = text }
  )
end

---@param app App
---@param ice Rect
local function drawTick(app, ice)
  local match = app.game.match
  local team = rules.actor(match)
  cards.drawWithChoices(app, ice, {
    caption = "No-tick rule",
    title = commentary.does(match, team, "decide"),
    team = team,
    text = ("A %s guard was moved off the centre line. Putting the stones back also removes the one just thrown."):format(
      team
    ),
  })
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
    game.match.players[rules.actor(game.match)].name, area.x + PADDING, area.y + area.h - 58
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

local BY_PHASE = { scored = drawEnd, over = drawFinal, deciding = drawTick, faulted = drawFault }

---@param app App
---@param ice Rect
function cards.draw(app, ice)
  local draw = BY_PHASE[app.game.phase]
  if draw then draw(app, ice) end
end

return cards
