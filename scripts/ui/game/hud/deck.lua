-- The deck: what the game has to say, and under that the controls for a call, or a menu.
local aiming = require("ui.game.call.aiming")
local buttons = require("ui.kit.buttons")
local flow = require("ui.game.flow")
local hogline = require("hogline")
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local measuring = require("ui.game.measuring")
local menu = require("ui.kit.menu")
local rect = require("ui.kit.layout").rect
local scoreboard = require("ui.game.hud.scoreboard")
local scroll = require("ui.kit.scroll")
local skip = require("ui.game.call.skip")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")
local talk = require("ui.game.hud.talk")
local theme = require("ui.kit.theme")
local ways = require("ui.game.ways")
local widgets = require("ui.kit.widgets")
local wishes = require("ui.game.call.wishes")
local words = require("text.words")

local deck = {}

local MARGIN, GAP, LINE, BUTTON = 12, 6, 17, 52
local NOTE_TOP, FEWEST_LINES, MOST_LINES, LINE_SCORE = 47, 2, 6, 48
-- The least that its words can be given.
local NARROWEST = 288
local KIND_WIDTHS = { draw = 58, tap = 48, takeout = 78 }

---@class Said
---@field title Phrase
---@field note? string
---@field isWarning? boolean
---@field team? hogline.Team whose mark leads it
---@field items? MenuItem[] on which play waits
---@field hasLineScore? boolean above those

---@param canvas Canvas
---@param said Said
---@param width number
---@return string[]
local function noteLines(canvas, said, width)
  local lines = widgets.wrap(canvas, said.note or "", { size = 13, fit = width })
  local most = said.items and MOST_LINES or FEWEST_LINES
  if lines[most + 1] then lines[most] = table.concat(lines, " ", most) end
  return { table.unpack(lines, 1, math.min(#lines, most)) }
end

---@param lines string[]
---@return number
local function wordsHeight(lines) return NOTE_TOP + LINE * math.max(#lines, FEWEST_LINES) + 3 end

---@param canvas Canvas
---@param said? Said
---@return number? the height that it needs, if it has a menu
function deck.height(canvas, said)
  if not (said and said.items) then return nil end
  local above = wordsHeight(noteLines(canvas, said, NARROWEST))
  local list = #menu.rows(said.items) * menu.ROW + (said.hasLineScore and LINE_SCORE or 0)
  return above + list + MARGIN
end

---@param canvas Canvas
---@param said Said
---@param area Rect
---@return number how far down it got
function deck.drawWords(canvas, said, area)
  local x = area.x + 16
  local width = area.w - 32
  local indent = said.team and 22 or 0
  if said.team then widgets.teamMark(canvas, said.team, x + 7, area.y + 24, 7) end
  local title = { size = 18, bold = true, fit = width - indent }
  widgets.phrase(canvas, said.title, x + indent, area.y + 24, title)
  local lines = noteLines(canvas, said, width)
  local style = { size = 13, colour = said.isWarning and theme.warning or theme.muted, fit = width }
  widgets.lines(canvas, lines, x, area.y + NOTE_TOP, style)
  return area.y + wordsHeight(lines)
end

---@param game Game
---@param aim Aim
---@param row Rect
local function drawKinds(game, aim, row)
  local chosen = aiming.wish(game.match, aim).kind
  local spare = (row.w - 184 - 2 * GAP) / 3
  local x = row.x
  for _, kind in ipairs(wishes.KINDS) do
    local chip = { label = strings.capitalised(kind), action = "kind", value = kind, look = "chip" }
    chip.size = 14
    chip.isOn = kind == chosen
    chip.disabled = kind ~= "draw" and #game.match.stones == 0
    buttons.draw(game.ui, rect(x, row.y, KIND_WIDTHS[kind] + spare, row.h), chip)
    x = x + KIND_WIDTHS[kind] + spare + GAP
  end
end

---@param game Game
---@param aim Aim
---@param row Rect
local function drawWeights(game, aim, row)
  local side = widgets.TARGET
  local name = words.weight(state.ice(game.match), aiming.shot(game.match, aim).speed)
  local style = { size = 14, bold = true, align = "centre", fit = row.w - 2 * side - 4 }
  name = strings.capitalised((name:gsub("%-house", "")))
  widgets.fitted(game.ui.canvas, name, row.x + row.w / 2, row.y + row.h / 2, style)
  local lighter = { icon = "left", action = "lighterName", look = "chip" }
  buttons.draw(game.ui, rect(row.x, row.y, side, side), lighter)
  local heavier = { icon = "right", action = "heavierName", look = "chip" }
  buttons.draw(game.ui, rect(row.x + row.w - side, row.y, side, side), heavier)
end

---@param game Game
---@param aim Aim
---@param row Rect
local function drawChips(game, aim, row)
  local width = math.min(0.32 * row.w, 130)
  local turn = { label = "Other turn", action = "otherTurn", look = "chip", size = 14 }
  turn.disabled = state.requiredTurn(game.match) ~= nil
  buttons.draw(game.ui, rect(row.x + row.w - width, row.y, width, row.h), turn)
  local draw = ways.calling(game) == "stone" and drawKinds or drawWeights
  draw(game, aim, rect(row.x, row.y, row.w - width - 2 * GAP, row.h))
end

---@param game Game
---@param aim Aim
---@return Button
local function throwButton(game, aim)
  local delivery = aim.bar or ways.delivery(game)
  local button = { label = "Throw it", action = "primary", primary = true, size = 17 }
  if delivery == "hold" then button.label = aim.bar and "Let go to throw" or "Hold to throw" end
  if delivery == "pingpong" then button.label = aim.bar and "Throw it" or "Start the bar" end
  if game.isAsking then button.label = "Add this call" end
  if game.ui.input.device ~= "mouse" then
    button.note = input.label(game.ui.input, { key = "Space", pad = "A" })
  end
  return button
end

---@param game Game
---@param aim Aim
---@param row Rect
local function drawButtons(game, aim, row)
  local ui = game.ui
  local function take(width)
    local area = rect(row.x, row.y, width, row.h)
    row = rect(row.x + width + 8, row.y, row.w - width - 8, row.h)
    return area
  end
  -- A newcomer has enough to take in, and can find it in the menu.
  if not game.isFirst or ways.calling(game) == "broom" then
    local other = ways.calling(game) == "stone" and "Broom" or "Stone"
    buttons.draw(ui, take(62), { label = other, action = "calling", size = 13 })
  end
  if skip.called(game) and not skip.isFollowed(game) then
    local button = { label = "Skip’s call", action = "follow", size = 13 }
    if ui.input.device ~= "mouse" then
      button.note = input.label(ui.input, { key = "Enter", pad = "X" })
    end
    buttons.draw(ui, take(84), button)
  end
  if game.isBoard and not game.isAsking then
    local button = { label = "Which shot?", action = "thinking", size = 13 }
    if ui.input.device ~= "mouse" then
      button.note = input.label(ui.input, { key = "O", pad = "R3" })
    end
    buttons.draw(ui, take(94), button)
  end
  buttons.draw(ui, row, throwButton(game, aim))
end

---@param game Game
---@param said Said
---@param area Rect under its words
local function drawMenu(game, said, area)
  local canvas = game.ui.canvas
  local list = rect(area.x, area.y, area.w, area.h - MARGIN + 4)
  if said.hasLineScore then
    scoreboard.drawLine(canvas, rect(area.x + 16, area.y, area.w - 32, LINE_SCORE - 6), game.match)
  end
  local height = #menu.rows(said.items) * menu.ROW
  local spare = math.max(list.h - height, said.hasLineScore and LINE_SCORE or 0)
  list = rect(list.x, list.y + spare, list.w, list.h - spare)
  game.menuScroll = game.menuScroll or scroll.new()
  scroll.draw(canvas, game.menuScroll, list, function(top)
    local column = rect(list.x + MARGIN, top, list.w - 2 * MARGIN, 0)
    local row = menu.draw(canvas, game, said.items, column, true)
    if row then scroll.reveal(game.menuScroll, game.selected, row) end
    return top + height
  end)
end

---@param game Game
---@param row Rect
local function drawMeasure(game, row)
  local canvas = game.ui.canvas
  local measured = measuring.measured(game.rivals, game.phaseTime)
  for i, team in ipairs(state.TEAMS) do
    local tile = layout.column(row, i, #state.TEAMS, 8)
    local middle = tile.x + tile.w / 2
    local stone = tables.find(measured, "team", team)
    local length = stone and words.measure(hogline.distanceFromTee(stone), game.settings) or "…"
    local colour = stone == game.rivals[1] and theme.good or nil
    canvas:box(tile, 12, theme.panel)
    widgets.teamMark(canvas, team, middle, tile.y + 26, 9)
    widgets.label(canvas, length, middle, tile.y + 62, 22, colour)
  end
end

---@param canvas Canvas
---@param places Areas
function deck.drawPlate(canvas, places)
  local area = places.deck
  if not places.isStacked then return canvas:box(area, 20, theme.background, 0.96) end
  canvas:clip(places.whole)
  canvas:box(rect(area.x, area.y, area.w, area.h + 20), 20, theme.background)
  canvas:clip()
end

---@param game Game
---@param said Said
function deck.draw(game, said)
  local canvas = game.ui.canvas
  local places = game.stage.areas
  local area = places.deck
  local isAiming = game.phase == "aiming" and not said.items
  local foot = area.y + area.h - MARGIN
  local function row(y, height) return rect(area.x + MARGIN, y, area.w - 2 * MARGIN, height) end
  deck.drawPlate(canvas, places)
  if isAiming then
    canvas:hotspot(area, "nothing")
    drawButtons(game, flow.aim(game), row(foot - BUTTON, BUTTON))
    if places.isCramped then return end
  end
  local below = deck.drawWords(canvas, said, area)
  if said.items then
    return drawMenu(game, said, rect(area.x, below, area.w, area.y + area.h - below))
  end
  if isAiming then return drawChips(game, flow.aim(game), row(below, widgets.TARGET)) end
  if places.isCramped then return end
  if game.phase == "measuring" then return drawMeasure(game, row(below, 96)) end
  local isOwn = game.stage.slide and game.stage.slide.byHand
  if game.stage.told and not (game.isFirst or isOwn) then
    talk.draw(canvas, row(below, 108), game.stage.told, game.settings)
  elseif game.recording and not (state.inLastStoneDraw(game.match) or game.rivals) then
    local line = rect(area.x + MARGIN, below + 20, area.w - 2 * MARGIN, 76)
    canvas:box(line, 12, theme.panel)
    scoreboard.drawLine(canvas, rect(line.x + 14, line.y + 10, line.w - 28, 56), game.match)
  end
end

return deck
