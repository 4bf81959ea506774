-- The cards that stop play: summaries, a question from the rules, and a fault.
local commentary = require("text.commentary")
local flow = require("ui.game.flow")
local menu = require("ui.kit.menu")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local cards = {}

local WIDTH, PADDING, MOST_LINES = 360, 26, 6

---@class Card
---@field caption string
---@field title string
---@field team? hogline.Team
---@field text string
---@field overHouse? boolean because what matters is in front of it

---A card keeps clear of the house, so that the stones being counted stay in view. In a tall window it
---takes the place of the controls.
---@param game Game
---@param card Card
---@param height number
---@return Rect
local function placeOf(game, card, height)
  local canvas, places = game.ui.canvas, game.stage.areas
  local ice, talk = places.ice, places.talk
  if canvas.isTall then
    local top = math.min(places.bottom.y + 6, canvas.h - height - 3)
    if talk and top < talk.y + talk.h then top = math.min(top, talk.y) end
    return rect(8, top, canvas.w - 16, canvas.h - top - 3)
  end
  if game.stage.framing.view == "behind" then
    return rect(ice.w - WIDTH - 14, ice.y + ice.h - height - 12, WIDTH, height)
  end
  return rect(
    card.overHouse and ice.w - WIDTH - 16 or math.max((ice.w - ice.h - WIDTH) / 2, 14),
    math.max((ice.y + (talk and talk.y or ice.y + ice.h) - height) / 2, ice.y + 6),
    WIDTH,
    height
  )
end

---@param game Game
---@param card Card
---@param footer number its height
---@return Rect footer
local function drawCard(game, card, footer)
  local canvas = game.ui.canvas
  local width, margin = canvas.isTall and canvas.w - 16 or WIDTH, canvas.isTall and 16 or PADDING
  local body = { size = 14, colour = theme.muted, fit = width - 2 * PADDING }
  local lines = { table.unpack(widgets.wrap(canvas, card.text, body), 1, MOST_LINES) }
  local area = placeOf(game, card, 74 + 20 * #lines + footer + 2 * margin)
  local x, y, indent = area.x + PADDING, area.y + margin, card.team and 30 or 0
  widgets.card(canvas, area)
  widgets.caption(canvas, strings.upper(card.caption), x, y + 4)
  if card.team then widgets.teamMark(canvas, card.team, x + 10, y + 34, 10) end
  local title = { size = 26, bold = true, fit = body.fit - indent }
  widgets.fitted(canvas, card.title, x + indent, y + 34, title)
  widgets.lines(canvas, lines, x, y + 68, body)
  return rect(x, area.y + area.h - margin - footer, body.fit, footer)
end

---@param game Game
---@param card Card
---@param items MenuItem[]
function cards.drawWithMenu(game, card, items)
  local row = #items > 3 and 36 or menu.ROW
  menu.draw(game.ui.canvas, game, items, drawCard(game, card, #items * row - 4), row)
end

---@param game Game
local function drawEnd(game)
  local match, hammer, label = game.match, assert(game.match.verdict.hammer), "First end"
  local title, text, team = commentary.endResult(match, game.settings)
  if not state.inLastStoneDraw(match) then
    local extra = match.score.red == match.score.yellow and "Tied: play an extra end"
      or "Play an extra end"
    label = match.endNumber >= match.ends and extra or "Next end"
    text = ("%s %s the hammer."):format(
      text,
      commentary.does(match, hammer, hammer == match.hammer and "keep" or "get")
    )
  end
  local card =
    { caption = commentary.endTitle(match), title = title, team = team, text = text:gsub("^ ", "") }
  local button = { label = label, action = "confirm", primary = true, size = 15 }
  widgets.button(game.ui, drawCard(game, card, 40), button)
end

---@param match Match that is over
---@return Card
function cards.final(match)
  local title = commentary.gameResult(match)
  local card = { caption = match.occasion or "Final score", title = title, team = match.winner }
  card.text = commentary.earlyFinish(match)
  if card.text then return card end
  local lastEnd, why = commentary.endResult(match)
  if not state.scenario(match).lastStone then
    return tables.copy(card, { text = ("Last end: %s. %s"):format(lastEnd, why) })
  end
  return { caption = commentary.endTitle(match), title = lastEnd, team = match.winner, text = why }
end

---@param game Game
---@return MenuItem[]? the answers, if a person is being asked a question
function cards.answers(game)
  if game.phase ~= "deciding" then return nil end
  local items = {}
  for i, choice in ipairs(game.match.verdict.question.choices) do
    local function act() flow.answer(game, { choice = choice.name }) end
    items[i] = { label = choice.label or choice.name, act = act }
  end
  return items
end

---@param game Game
local function drawQuestion(game)
  local question = game.match.verdict.question --[[@as hogline.Question]]
  local card = {
    caption = question.title or "The rules ask",
    team = question.team,
    text = question.text or "",
  }
  card.title = commentary.does(game.match, question.team, "decide")
  cards.drawWithMenu(game, card, assert(cards.answers(game)))
end

---@param game Game
local function drawFault(game)
  local canvas, ice, isOpponents = game.ui.canvas, game.stage.framing.area, game.phase == "faulted"
  local width = math.min(ice.w - 32, 720)
  local style = { size = 14, fit = width - 2 * PADDING }
  local lines = widgets.wrap(canvas, game.fault, style)
  local isNarrow = width < 560
  local height = (isNarrow and 164 or 136) + 20 * #lines
  local area = rect(ice.x + (ice.w - width) / 2, ice.y + 24, width, height)
  local name, x, foot =
    game.match.players[state.actor(game.match)].name, area.x + PADDING, area.y + area.h - 58
  local heading = isOpponents and name .. " cannot throw" or "The rules have gone wrong"
  widgets.card(canvas, area)
  local warning = { size = 18, bold = true, colour = theme.warning, fit = style.fit }
  canvas:text(heading, x, area.y + 34, warning)
  widgets.lines(canvas, lines, x, area.y + 66, style)
  local remedy = "Mend the file and save it, and the game goes on."
  if isOpponents and game.turn.fault.isBrowsers then
    remedy = "Reload the page, and continue the game."
  end
  widgets.note(canvas, remedy, x, foot + (isNarrow and -18 or 18), 14)
  local label = game.ui.input.isTouch and "Skip this stone" or "Skip this stone (Enter)"
  local skip = { label = label, action = "confirm" }
  if isOpponents then
    widgets.button(game.ui, rect(area.x + width - PADDING - 190, foot, 190, 36), skip)
  end
end

local BY_PHASE =
  { scored = drawEnd, deciding = drawQuestion, faulted = drawFault, stalled = drawFault }

---@param game Game
function cards.draw(game)
  if BY_PHASE[game.phase] then BY_PHASE[game.phase](game) end
end

return cards
