-- How a game ended: the score, how the person played, and the shot of the game.
local buttons = require("ui.kit.buttons")
local camera = require("ui.rink.camera")
local commentary = require("text.commentary")
local confetti = require("ui.screens.play.confetti")
local focus = require("ui.kit.focus")
local games = require("ui.games")
local hogline = require("hogline")
local icons = require("ui.kit.icons")
local layout = require("ui.kit.layout")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local players = require("players")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local scoreboard = require("ui.game.hud.scoreboard")
local state = require("match.state")
local summary = require("card.summary")
local theme = require("ui.kit.theme")
local visit = require("friends.visit")
local widgets = require("ui.kit.widgets")

local result = {}

local FIGURES, CHOICES, COLUMN = 212, 168, 400

---@class Ending
---@field game Game
---@field summary Summary
---@field age number seconds
---@field focus? Focus
---@field entry? Focus on its first button

---@param game Game
---@return Ending
function result.open(game)
  return { game = game, summary = summary.begin(game.match, game.recording.path), age = 0 }
end

---@param self Ending
function result.close(self) summary.stop(self.summary) end

---@param self Ending
---@return boolean
local function isCelebrating(self)
  local match = self.game.match
  local hasWon = match.winner and players.isLocal(match.players[match.winner])
  return hasWon == true and not self.game.ui.isCalm and self.age < confetti.SECONDS
end

---@param self Ending
---@param dt number
---@return boolean moving
function result.update(self, dt)
  self.age = self.age + dt
  return not summary.advance(self.summary) or isCelebrating(self)
end

---@type table<string, fun(ending: Ending, ui: Ui, match: Match)>
local COMMANDS = {}

function COMMANDS.again(_, ui, match) games.restart(ui, match, { swapsHammer = true }) end
function COMMANDS.rematch(ending)
  visit.send(ending.game.visit, { type = "rematch", round = ending.game.visit.round })
end

function COMMANDS.draw(_, ui) games.showBonspiel(ui.services) end
function COMMANDS.review(_, ui, match) navigation.go(ui, "replay", match, "review") end
function COMMANDS.home(_, ui) navigation.go(ui, "title") end
function COMMANDS.watch(ending, ui, match)
  navigation.go(ui, "replay", match, ending.summary.best.index, true)
end

function COMMANDS.share(ending, ui, match)
  local best = ending.summary.best
  local moments = ending.summary.moments
  navigation.go(ui, "picture", match, moments, best and best.index)
end

---@param self Ending
---@param action Action
function result.handle(self, action)
  local ui = self.game.ui
  if action.device ~= "mouse" and self.entry then
    self.focus = self.focus or self.entry
    action = focus.handle(ui, self.focus, action) or action
  end
  local command = action.pressed and COMMANDS[action.name]
  if command then
    notices.attempt(ui, "That cannot be opened.", command, self, ui, self.game.match)
  end
end

---@param match Match
---@return string title
---@return string why
local function headline(match)
  local early = commentary.earlyFinish(match)
  if early then return commentary.gameResult(match), early end
  local lastEnd, why = commentary.endResult(match)
  if state.scenario(match).lastStone then return lastEnd, why end
  local where = match.endNumber > match.ends and "the extra end" or "the last end"
  if lastEnd == "Blank end" then lastEnd = "Nobody scores" end
  return commentary.gameResult(match), ("%s in %s"):format(lastEnd, where)
end

---@param found Summary
---@return { [1]: string, [2]: string, colour?: integer }[]
local function tiles(found)
  local list = {}
  if found.shooting then list[1] = { ("%.0f%%"):format(100 * found.shooting), "shooting" } end
  if found.calls > 0 then
    table.insert(
      list,
      { found.good and ("%d of %d"):format(found.good, found.calls) or "…", "good calls" }
    )
  end
  if found.isRated and not found.rating then table.insert(list, { "…", "rating" }) end
  if found.rating and found.change then
    local change = ("%+.0f"):format(found.change):gsub("-", "−")
    local colour = found.change > 0 and theme.good or nil
    table.insert(list, { change, ("rating %.0f"):format(found.rating), colour = colour })
  elseif found.rating then
    table.insert(list, { ("%.0f"):format(found.rating), "first rating" })
  end
  return list
end

---@param self Ending
---@param area Rect
local function drawFigures(self, area)
  local canvas = self.game.ui.canvas
  local match = self.game.match
  local middle = area.x + area.w / 2
  local title, why = headline(match)
  widgets.fitted(
    canvas,
    title,
    middle,
    area.y + 20,
    { size = 34, bold = true, align = "centre", fit = area.w }
  )
  local faint = { size = 14, colour = theme.muted, align = "centre", fit = area.w }
  widgets.fitted(
    canvas,
    match.occasion and match.occasion .. " · " .. why or why,
    middle,
    area.y + 54,
    faint
  )
  canvas:box(rect(area.x, area.y + 74, area.w, 66), 12, theme.panel)
  scoreboard.drawLine(canvas, rect(area.x + 14, area.y + 80, area.w - 28, 54), match)
  local list = tiles(self.summary)
  for i, tile in ipairs(list) do
    local place = layout.column(rect(area.x, area.y + 148, area.w, 56), i, #list, 8)
    canvas:box(place, 12, theme.panel)
    widgets.label(canvas, tile[1], place.x + place.w / 2, place.y + 20, 18, tile.colour)
    widgets.note(canvas, tile[2], place.x + place.w / 2, place.y + 41, 12, "centre")
  end
end

---@param self Ending
---@param area Rect
local function drawBest(self, area)
  local ui = self.game.ui
  local best = self.summary.best
  if not best then return end
  buttons.draw(ui, area, { action = "watch", look = "tile" })
  local badge = { x = area.x + 30, y = area.y + area.h / 2 }
  ui.canvas:disc(badge.x, badge.y, 18, theme.accent)
  icons.draw(ui.canvas, "play", badge, theme.background)
  widgets.heading(ui.canvas, "Shot of the game", area.x + 58, badge.y - 9, 15)
  local style = { size = 13, colour = theme.muted, fit = area.w - 68 }
  widgets.fitted(ui.canvas, best.says, area.x + 58, badge.y + 11, style)
end

---@param seat Place
---@return Button
local function rematchButton(seat)
  local asker = seat.standing.wantsRematch
  local button = { label = "Rematch", action = "rematch", primary = true, size = 17 }
  if not seat.team then
    return { label = "Any rematch will open here", action = "rematch", disabled = true }
  end
  if asker == seat.team then
    return { label = "Rematch offered", action = "rematch", disabled = true }
  end
  if asker then button.label = "Accept the rematch" end
  return button
end

---@param self Ending
---@param area Rect
local function drawChoices(self, area)
  local ui = self.game.ui
  local match = self.game.match
  local first = { label = "Play again", action = "again", primary = true, size = 17 }
  if state.scenario(match).lastStone then first.label = "Try again" end
  if match.occasion then first = { label = "Back to the draw", action = "draw", primary = true } end
  if self.game.visit then first = rematchButton(self.game.visit.seat) end
  local place = rect(area.x, area.y + 64, area.w, 52)
  self.entry = self.focus and self.entry or focus.on(place)
  drawBest(self, rect(area.x, area.y, area.w, 56))
  buttons.draw(ui, place, first)
  buttons.row(ui, rect(area.x, area.y + 124, area.w, widgets.TARGET), {
    { label = "Review", action = "review", disabled = not self.summary.hasThrows },
    { label = "Share", action = "share" },
    { label = "Home", action = "home" },
  })
end

---@param whole Rect
---@return Rect picture
---@return Rect figures
---@return Rect choices
local function areasOf(whole)
  local w = whole.w
  local h = whole.h
  if w < 560 or w < h then
    local width = math.min(w - 32, 480)
    local top = h - FIGURES - CHOICES - 14
    local x = (w - width) / 2
    return rect(0, 0, w, top + 14), rect(x, top, width, 0), rect(x, top + FIGURES, width, 0)
  end
  if h < 480 then
    local figures = rect(16, (h - FIGURES) / 2, w / 2 - 28, 0)
    local top = h - CHOICES - 12
    return rect(w / 2, 0, w / 2, top - 4), figures, rect(w / 2 + 8, top, w / 2 - 20, 0)
  end
  local top = (h - FIGURES - CHOICES) / 2
  local x = w - COLUMN + 32
  return rect(0, 0, w - COLUMN, h),
    rect(x, top, COLUMN - 64, 0),
    rect(x, top + FIGURES, COLUMN - 64, 0)
end

---@param self Ending
---@return Scene of the last house that had a stone in it
local function sceneOf(self)
  local moments = self.summary.moments
  local shown = self.game.match
  for i = #moments, 1, -1 do
    if hogline.shotOrder(shown.lying or shown.stones)[1] then break end
    if moments[i].after.state == "scored" then shown = moments[i].after end
  end
  local scene = { length = shown.knobs.length, stones = shown.lying or shown.stones }
  scene.lie = shown.verdict and shown.verdict.lie
  return scene
end

---@param self Ending
---@param whole Rect
function result.draw(self, whole)
  local ui = self.game.ui
  local canvas = ui.canvas
  local picture, figures, choices = areasOf(whole)
  local isAbove = picture.h < whole.h
  local room = rect(picture.x, picture.y + 6, picture.w, picture.h * (isAbove and 0.88 or 0.95))
  local scene = sceneOf(self)
  if room.h > 40 then
    rink.draw(canvas, camera.behind(picture, camera.overHouse(room, {}, -2.3)), scene)
    if isAbove then rink.fadeOut(canvas, picture) end
  end
  if isCelebrating(self) then confetti.draw(canvas, picture, self.age) end
  if self.game.visit and self.game.visit.seat.team then
    local corner = rect(whole.w - widgets.TARGET - 8, 8, widgets.TARGET, widgets.TARGET)
    buttons.draw(ui, corner, { icon = "speech", action = "say", look = "chip" })
  end
  drawFigures(self, figures)
  drawChoices(self, choices)
  focus.draw(ui, self.focus or assert(self.entry))
end

return result
