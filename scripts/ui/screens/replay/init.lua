-- The replay screen: its controls, and its parts put together.
local areas = require("ui.game.areas")
local buttons = require("ui.kit.buttons")
local commentary = require("text.commentary")
local comparison = require("ui.screens.replay.comparison")
local figures = require("ui.rink.figures")
local games = require("ui.games")
local graph = require("ui.screens.replay.graph")
local input = require("ui.kit.input")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local playback = require("ui.screens.replay.playback")
local position = require("store.position")
local rect = require("ui.kit.layout").rect
local scoreboard = require("ui.game.hud.scoreboard")
local stage = require("ui.game.stage")
local stopwatch = require("ui.game.stopwatch")
local tables = require("base.tables")
local talk = require("ui.game.hud.talk")
local widgets = require("ui.kit.widgets")

---@class ReplayScreen: Screen
local screen = { open = playback.new, close = playback.dropUnfinishedAdvice }

---@param self Replay
local function frame(self)
  local isWaiting = playback.isBefore(self) and self.shown.state == "throwing"
  local canvas, view = self.ui.canvas, stage.view(self.settings, self.shown)
  local bottom = canvas.isTall and 196 or 164
  local places = areas.of(canvas, { view = not self.reviewing and view or nil, bottom = bottom })
  local hack = isWaiting and -self.shown.knobs.length or nil
  -- Until it is thrown, a stone's path is drawn, and that is best seen from near the house.
  local reach = view == "behind" and not self.playing and 0 or nil
  local framing = { view = view, isTall = canvas.isTall, hack = hack, reach = reach }
  stage.frame(self.stage, places, framing)
end

---@param self Replay
function screen.update(self, dt)
  frame(self)
  local moving = playback.update(self, dt)
  return stage.update(self.stage, dt * math.max(self.speed, 1)) or moving
end

---@param self Replay
---@param index integer
local function jump(self, index)
  self.playing = false
  playback.seek(self, index)
end

---Whether a game could go on from the play on show.
---@param self Replay
---@return boolean
local function canGoOn(self) return self.moments[self.index] ~= nil or self.match.state ~= "over" end

---@param self Replay
---@return Match
local function beforePlay(self)
  return self.moments[self.index] and self.moments[self.index].before or self.shown
end

---Up and down change the speed or, in a review, the stone.
---@param self Replay
---@param step integer
local function shift(self, step)
  if self.reviewing then return jump(self, tables.cycle(self.swings, self.index, -step)) end
  local speed = tables.cycle(playback.SPEEDS, self.speed, step)
  if (speed - self.speed) * step > 0 then self.speed = speed end
end

---@type table<string, fun(replay: Replay, action: Action)>
local COMMANDS = {}

function COMMANDS.play(replay)
  if replay.reviewing then playback.review(replay, false) end
  if replay.index > #replay.moments then playback.seek(replay, 1) end
  replay.playing = not replay.playing
end

-- Part of the way through a stone, a step back goes to its start.
function COMMANDS.left(replay)
  jump(replay, replay.index - ((replay.stage.slide or replay.stage.aftermath) and 0 or 1))
end
function COMMANDS.right(replay) jump(replay, replay.index + 1) end
function COMMANDS.first(replay) jump(replay, 1) end
function COMMANDS.last(replay) jump(replay, #replay.moments + 1) end
function COMMANDS.swing(replay, action) jump(replay, action.value) end
function COMMANDS.speed(replay) replay.speed = tables.cycle(playback.SPEEDS, replay.speed, 1) end
function COMMANDS.review(replay) playback.review(replay, not replay.reviewing) end
function COMMANDS.up(replay) shift(replay, 1) end
function COMMANDS.down(replay) shift(replay, -1) end
function COMMANDS.camera(replay) stage.switchView(replay.settings, replay.shown) end
function COMMANDS.picture(replay) navigation.go(replay.ui, "picture", replay.shown, replay.moments) end
function COMMANDS.back(replay) navigation.go(replay.ui, "back") end

function COMMANDS.takeOver(replay)
  if not canGoOn(replay) then return end
  local ui = replay.ui
  notices.attempt(ui, "It can only be watched.", games.takeOver, ui, replay.match, replay.index - 1)
end

function COMMANDS.practise(replay)
  if beforePlay(replay).state ~= "throwing" then return end
  jump(replay, replay.index)
  navigation.go(replay.ui, "practice", position.of(replay.shown))
end

---@type Aliases
local ALIASES = {
  keys = {
    Space = "play",
    P = "play",
    Home = "first",
    End = "last",
    Tab = "review",
    Return = "takeOver",
    B = "practise",
  },
  pad = {
    primary = "play",
    pause = "play",
    coach = "review",
    fast = "takeOver",
    tune = "practise",
    thinking = "picture",
  },
}

---@param self Replay
function screen.handle(self, action)
  local scrub = input.holding(self.ui.input, "scrub")
  local name = input.meaning(action, ALIASES)
  local swing = name == "other" and self.swings[tonumber(action.key or "") or 0]
  local repeats = name == "left" or name == "right"
  if scrub and (name == "scrub" or name == "point") then
    jump(self, graph.playAt(self, scrub.value, self.ui.input.pointer.x))
  elseif name == "wheel" and action.value ~= 0 then
    jump(self, self.index + (action.value > 0 and -1 or 1))
  elseif action.down and swing then
    jump(self, swing)
  elseif COMMANDS[name] and (action.pressed or action.down and repeats) then
    COMMANDS[name](self, action)
  end
end

---@param self Replay
---@return Phrase
local function headline(self)
  local match, play, last = self.shown, (self.moments[self.index] or {}).play, self.stage.aftermath
  if last and match.state == "scored" and last.age > last.seconds then
    return { widgets.accent((commentary.endResult(match, self.settings))) }
  end
  if last then return last.phrase end
  if not play and match.state == "over" then
    return { widgets.accent(commentary.gameResult(match)) }
  end
  if not play then return { widgets.accent("The game stopped here") } end
  local call = play.call or commentary.action(play)
  local name = match.players[play.team].name
  if self.index == self.decider then
    local swing = comparison.swing(self, self.index)
    return { widgets.accent("The deciding stone"), (" · %s, %s to win"):format(name, swing) }
  end
  local stone = ("Stone %d. %s"):format(play.shotNumber, name)
  return { stone, call and ": " or "", widgets.accent(call or "") }
end

---@param self Replay
---@param row Rect
local function drawButtons(self, row)
  local isTall = self.ui.canvas.isTall
  local idle = {
    left = self.index == 1 and playback.isBefore(self),
    right = self.index > #self.moments,
    speed = self.reviewing,
    review = #self.swings == 0,
    takeOver = not canGoOn(self),
    practise = beforePlay(self).state ~= "throwing",
  }
  local function button(label, action, key, pad)
    local shown =
      { label = label, action = action, primary = action == "play", disabled = idle[action] }
    if isTall then return tables.copy(shown, { size = 12 }) end
    return tables.copy(shown, { key = key, pad = pad or key })
  end
  local watching = {
    button("←", "left"),
    button(self.playing and "Pause" or "Play", "play", "Space", "A"),
    button("→", "right"),
    button(("%g×"):format(self.speed), "speed", self.reviewing and "" or "↑ ↓"),
    button("View", "camera", "V", "L3"),
    button("Share", "picture", "I", "R3"),
  }
  local leaving = {
    button(self.reviewing and "Replay" or "Review", "review", "Tab", "Y"),
    button(isTall and "Play on" or "Play from here", "takeOver", "Enter", "X"),
    button("Practise this", "practise", "B", "Back"),
    button("Back", "back", "Esc", "B"),
  }
  local width = isTall and row.w or 456
  buttons.row(self.ui, rect(row.x, row.y, width, row.h), watching)
  local y = isTall and row.y + row.h + 8 or row.y
  buttons.row(self.ui, rect(row.x + row.w - width, y, width, row.h), leaving)
end

---@param self Replay
---@param places Areas
local function drawIce(self, places)
  local canvas = self.ui.canvas
  local scene = stage.scene(self.stage, self.ui, self.shown, { phase = "resting" })
  scene.try = playback.isBefore(self) and self.try or nil
  stage.draw(canvas, self.stage, scene)
  widgets.pill(canvas, headline(self), places.headline)
  if places.times then stopwatch.drawTimes(canvas, self.stage, self.shown, places.times) end
  talk.draw(canvas, assert(places.talk), self.stage, self.shown, self.settings)
  figures.drawOnWindow(canvas, scene)
end

---@param self Replay
function screen.draw(self)
  frame(self)
  local canvas, places = self.ui.canvas, self.stage.areas
  local foot = places.bottom
  if self.reviewing then
    comparison.draw(self, rect(foot.x, places.ice.y, foot.w, foot.y - places.ice.y))
  else
    drawIce(self, places)
  end
  scoreboard.draw(canvas, self.shown, self.stage.slide, places.top, self.settings)
  graph.draw(canvas, self, rect(foot.x, foot.y + 12, foot.w, 84))
  drawButtons(self, rect(foot.x, foot.y + 106, foot.w, 34))
  return places.ice
end

return screen
