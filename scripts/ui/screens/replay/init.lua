-- The replay screen: puts its parts together, and obeys its controls.
local areas = require("ui.game.areas")
local change = require("ui.screens.replay.change")
local controls = require("ui.screens.replay.controls")
local exits = require("ui.screens.replay.exits")
local figures = require("ui.rink.figures")
local graph = require("ui.screens.replay.graph")
local input = require("ui.kit.input")
local navigation = require("ui.kit.navigation")
local playback = require("ui.screens.replay.playback")
local rect = require("ui.kit.layout").rect
local scoreboard = require("ui.game.hud.scoreboard")
local stage = require("ui.game.stage")
local stopwatch = require("ui.game.stopwatch")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

---@class ReplayScreen: Screen
local screen = { open = playback.new }

---@param self Replay
local function frame(self)
  local match = self.shown
  local view = stage.view(self, match)
  local wanted = { view = view, deck = controls.height(self) }
  local places = areas.of(self.ui.canvas, wanted)
  local framing = { view = view, stones = match.lying or match.stones, isCalm = self.ui.isCalm }
  -- The deck stays while a stone slides.
  framing.open = places.ice
  if playback.isBefore(self) and match.state == "throwing" and not match.isChart then
    framing.hack = -match.knobs.length
  end
  stage.frame(self.stage, places, framing)
end

---@param self Replay
function screen.update(self, dt)
  frame(self)
  if self.opensReview then
    self.opensReview = nil
    exits.review(self)
  end
  local moving = playback.update(self, dt)
  return stage.update(self.stage, dt * math.max(self.speed, 1)) or moving
end

---@param self Replay
---@param step integer
local function shift(self, step)
  local speed = tables.cycle(playback.SPEEDS, self.speed, step)
  if (speed - self.speed) * step > 0 then self.speed = speed end
end

---@type table<string, fun(replay: Replay)>
local COMMANDS = {
  takeOver = exits.takeOver,
  practise = exits.practise,
  picture = exits.share,
  review = exits.review,
}

function COMMANDS.play(replay)
  if replay.index > #replay.moments then playback.seek(replay, 1) end
  replay.playing = not replay.playing
end

function COMMANDS.again(replay)
  playback.seek(replay, replay.index)
  replay.playing = true
end

function COMMANDS.whole(replay)
  playback.jump(replay, 1)
  replay.playing = true
end

-- Part of the way through a stone, a step back goes to its start.
function COMMANDS.left(replay)
  local hasBegun = replay.stage.slide or replay.stage.aftermath
  playback.jump(replay, hasBegun and replay.index or replay.index - 1)
end

function COMMANDS.right(replay) playback.jump(replay, replay.index + 1) end
function COMMANDS.first(replay) playback.jump(replay, 1) end
function COMMANDS.last(replay) playback.jump(replay, #replay.moments + 1) end
function COMMANDS.up(replay) shift(replay, 1) end
function COMMANDS.down(replay) shift(replay, -1) end
function COMMANDS.camera(replay) stage.switchView(replay, replay.shown) end
function COMMANDS.more(replay) navigation.go(replay.ui, "watching", replay) end
function COMMANDS.back(replay) navigation.go(replay.ui, "back") end

---@type Aliases
local ALIASES = {
  keys = {
    Space = "play",
    P = "more",
    Home = "first",
    End = "last",
    Tab = "review",
    Return = "takeOver",
    O = "review",
    B = "practise",
  },
  pad = {
    primary = "play",
    pause = "more",
    coach = "review",
    fast = "takeOver",
    tune = "practise",
    thinking = "picture",
  },
}
---@type Aliases
local ALONE = {
  keys = { Space = "again", Tab = "whole", Return = "picture" },
  pad = { primary = "again", coach = "whole", fast = "picture" },
}

---@param self Replay
function screen.handle(self, action)
  local scrub = input.holding(self.ui.input, "scrub")
  local name = input.meaning(action, self.isAlone and ALONE or ALIASES)
  local swing = name == "other" and self.swings[tonumber(action.key or "") or 0]
  local repeats = name == "left" or name == "right"
  if scrub and (name == "scrub" or name == "point") then
    playback.jump(self, graph.playAt(self, scrub.value, self.ui.input.pointer.x))
  elseif name == "wheel" and action.value ~= 0 then
    playback.jump(self, self.index + (action.value > 0 and -1 or 1))
  elseif action.down and swing then
    playback.jump(self, swing)
  elseif COMMANDS[name] and (action.pressed or action.down and repeats) then
    COMMANDS[name](self)
  end
end

---Bare ice would say that no stone was in play.
---@param canvas Canvas
---@param places Areas
local function drawVeil(canvas, places)
  local ice = places.ice
  canvas:rect(places.whole, theme.background, 0.6)
  widgets.pill(canvas, { "These stones were not charted" }, rect(ice.x, ice.y, ice.w, ice.h / 2))
end

---@param self Replay
---@param places Areas
local function drawIce(self, places)
  local canvas = self.ui.canvas
  local scene = stage.scene(self.stage, self.ui, self.shown, { phase = "resting" })
  scene.try = playback.isBefore(self) and self.try or nil
  local moment = self.moments[self.index]
  local last = self.stage.aftermath
  if self.match.isChart and last and moment.play.after and not moment.before.isUnseen then
    local age = self.ui.isCalm and math.huge or last.age
    change.addTo(scene, moment.before.stones, moment.after.stones, age)
  end
  stage.draw(canvas, self.stage, scene)
  if self.shown.isUnseen then drawVeil(canvas, places) end
  if places.inset and self.shown.mode.hogToHog and not self.match.isChart then
    stopwatch.drawTimes(canvas, self.stage, self.shown, rect(32, places.inset.y + 12, 170, 74))
  end
  figures.drawOnWindow(canvas, scene)
end

---@param self Replay
function screen.draw(self)
  frame(self)
  local places = self.stage.areas
  drawIce(self, places)
  local tools = { { icon = "close", action = "back" } }
  if self.match.chartFile then table.insert(tools, { label = "Edit", action = "takeOver" }) end
  local plate = scoreboard.drawBar(self.ui, places.top, tools)
  scoreboard.draw(self.ui.canvas, plate, self.shown, self.stage.slide ~= nil)
  controls.draw(self, places)
  return places.ice
end

return screen
