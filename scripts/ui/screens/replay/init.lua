-- The replay screen: its controls, and its parts put together.
local board = require("ui.screens.practice.board")
local camera = require("ui.rink.camera")
local commentary = require("text.commentary")
local comparison = require("ui.screens.replay.comparison")
local games = require("ui.games")
local graph = require("ui.screens.replay.graph")
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local menu = require("ui.kit.menu")
local position = require("store.position")
local replay = require("ui.screens.replay.playback")
local rink = require("ui.rink")
local scoreboard = require("ui.game.scoreboard")
local shot = require("ui.rink.shot")
local stage = require("ui.game.stage")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local screen = {}

---@param app App
---@param dt number
---@return boolean moving
function screen.update(app, dt)
  local moving = replay.update(app, dt)
  return stage.update(app, dt * math.max(app.replay.speed, 1)) or moving
end

---@param app App
---@param index integer
local function jump(app, index)
  app.replay.playing = false
  replay.seek(app, index)
end

---Whether a game could go on from the play on show.
---@param app App
---@return boolean
local function canGoOn(app)
  local self = app.replay
  return self.moments[self.index] ~= nil or self.match.state ~= "over"
end

---@param app App
---@return Match
local function matchOnShow(app)
  local moment = app.replay.moments[app.replay.index]
  return moment and moment.before or app.game.match
end

---@type table<string, fun(app: App, self: Replay, action: Action)>
local COMMANDS = {}

function COMMANDS.play(app, self)
  if self.reviewing then replay.review(app, false) end
  if self.index > #self.moments then replay.seek(app, 1) end
  self.playing = not self.playing
end

-- Part of the way through a stone, a step back goes to its start.
function COMMANDS.left(app, self)
  jump(app, self.index - ((app.game.slide or app.game.lastShot) and 0 or 1))
end
function COMMANDS.right(app, self) jump(app, self.index + 1) end
function COMMANDS.first(app) jump(app, 1) end
function COMMANDS.last(app, self) jump(app, #self.moments + 1) end
function COMMANDS.swing(app, _, action) jump(app, action.value) end
function COMMANDS.speed(_, self) self.speed = menu.cycle(replay.SPEEDS, self.speed, 1) end
function COMMANDS.review(app, self) replay.review(app, not self.reviewing) end

---Up and down change the speed or, in a review, the stone.
---@param app App
---@param self Replay
---@param step integer
local function shift(app, self, step)
  if self.reviewing then return jump(app, menu.cycle(self.swings, self.index, -step)) end
  local speed = menu.cycle(replay.SPEEDS, self.speed, step)
  if (speed - self.speed) * step > 0 then self.speed = speed end
end
function COMMANDS.up(app, self) shift(app, self, 1) end
function COMMANDS.down(app, self) shift(app, self, -1) end

function COMMANDS.takeOver(app, self)
  if not canGoOn(app) then return end
  replay.close(app)
  games.takeOver(app, self.match, self.index - 1)
end

function COMMANDS.practise(app)
  local match = matchOnShow(app)
  if match.state ~= "throwing" then return end
  local left = app.replay
  replay.close(app)
  board.open(app, position.of(match))
  app.board.replay = left
end

function COMMANDS.back(app, self)
  replay.close(app)
  if not self.from then return games.leave(app) end
  app.screen, app.game = "play", self.from
end

local BOUND = {
  keys = {
    Space = "play",
    P = "play",
    Home = "first",
    End = "last",
    Tab = "review",
    Return = "takeOver",
    B = "practise",
  },
  pad = { primary = "play", pause = "play", coach = "review", fast = "takeOver", tune = "practise" },
  mouse = {},
}
local REPEATING = { left = true, right = true }

---@param app App
---@param action Action
function screen.handle(app, action)
  local self, scrub = app.replay, input.holding(app.input, "scrub")
  local name = BOUND[action.device][action.device == "keys" and action.key or action.name]
    or action.name
  local swing = name == "other" and self.swings[tonumber(action.key or "") or 0]
  if scrub and (name == "scrub" or name == "point") then
    jump(app, graph.playAt(self, scrub.value, app.input.pointer.x))
  elseif name == "wheel" and action.value ~= 0 then
    jump(app, self.index + (action.value > 0 and -1 or 1))
  elseif action.down and swing then
    jump(app, swing)
  elseif action.down and COMMANDS[name] and (REPEATING[name] or not action.repeated) then
    COMMANDS[name](app, self, action)
  end
end

---@param app App
---@return Phrase
local function headline(app)
  local self, game = app.replay, app.game
  local match, play, last = game.match, (self.moments[self.index] or {}).play, game.lastShot
  if last and match.state == "scored" and game.phaseTime > last.seconds then
    return { widgets.accent((commentary.endResult(match))) }
  end
  if last then return stage.verdict(last) end
  if not play then
    return {
      widgets.accent(
        match.state == "over" and commentary.gameResult(match) or "The game stopped here"
      ),
    }
  end
  local call = play.call or commentary.ACTIONS[play.action]
  return {
    ("Stone %d. %s"):format(play.shotNumber, match.players[play.team].name),
    call and ": " or "",
    widgets.accent(call or ""),
  }
end

---@param app App
---@param row Rect
local function drawButtons(app, row)
  local self, isPad, right = app.replay, app.input.device == "pad", row.x + row.w
  local idle = {
    left = self.index == 1 and app.game.phase == "calling",
    right = self.index > #self.moments,
    speed = self.reviewing,
    review = #self.swings == 0,
    takeOver = not canGoOn(app),
    practise = matchOnShow(app).state ~= "throwing",
  }
  for _, each in ipairs({
    { row.x, 44, "←", "left" },
    { row.x + 52, 84, self.playing and "Pause" or "Play", "play", "Space", "A" },
    { row.x + 144, 44, "→", "right" },
    { row.x + 204, 70, ("%g×"):format(self.speed), "speed", not self.reviewing and "↑ ↓" },
    { right - 456, 100, self.reviewing and "Replay" or "Review", "review", "Tab", "Y" },
    { right - 348, 136, "Play from here", "takeOver", "Enter", "X" },
    { right - 204, 124, "Practise this", "practise", "B", "Back" },
    { right - 72, 72, "Back", "back", "Esc", "B" },
  }) do
    local x, width, label, action, key, pad = table.unpack(each --[[@as any[] ]], 1, 6)
    local button =
      { label = label, action = action, primary = action == "play", disabled = idle[action] }
    widgets.button(app, { x = x, y = row.y, w = width, h = row.h }, button)
    local style = { size = 11, colour = theme.muted, align = "centre" }
    app.canvas:text(isPad and pad or key or "", x + width / 2, row.y + row.h + 11, style)
  end
end

---@param app App
function screen.draw(app)
  local canvas, self, game, areas, margin =
    app.canvas, app.replay, app.game, layout.of(app), layout.MARGIN
  local shown, resting = rink.stones(game)
  if self.reviewing then
    comparison.draw(app, areas.ice)
  else
    local lens = camera.lens(stage.camera(app), areas.ice)
    rink.draw(app, lens, shown, resting)
    canvas:clip(areas.ice)
    if self.try and game.phase == "calling" then shot.draw(canvas, lens, self.try) end
    canvas:clip()
    widgets.pill(canvas, headline(app), areas.ice)
  end
  scoreboard.draw(canvas, game, resting, areas.top)
  local width = areas.bottom.w - 2 * margin
  graph.draw(canvas, self, { x = margin, y = areas.bottom.y + 12, w = width, h = 84 })
  drawButtons(app, { x = margin, y = areas.bottom.y + 106, w = width, h = 34 })
end

return screen
