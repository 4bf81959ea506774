-- Which shot? Calls of the user's own beside the champion's, from the practice board or a replay.
local answers = require("ui.screens.which.answers")
local areas = require("ui.game.areas")
local board = require("ui.screens.practice.board")
local calling = require("ui.screens.which.calling")
local calls = require("match.calls")
local cards = require("ui.screens.which.cards")
local comparison = require("analysis.comparison")
local display = require("ui.game.display")
local focus = require("ui.kit.focus")
local navigation = require("ui.kit.navigation")
local phases = require("ui.game.phases")
local playback = require("ui.screens.replay.playback")
local position = require("store.position")
local question = require("ui.screens.which.question")
local questions = require("store.questions")
local scoreboard = require("ui.game.hud.scoreboard")
local stage = require("ui.game.stage")
local tables = require("base.tables")

---@class WhichScreen: Screen
local screen = {}

---@param replay Replay whose stone on show has yet to be thrown
---@return Position with the call that was made, if that is known
local function playedIn(replay)
  local moment = replay.moments[replay.index]
  local called = moment.play.called or moment.play.shot and calls.bare(moment.play.shot)
  local listed = { called and tables.copy(called, { byHand = false, means = "call" }) }
  return tables.copy(position.of(moment.before), { calls = listed })
end

---@param from Board
---@return Position with the shot that is lined up, if the person has chosen it
local function linedUpOn(from)
  local listed = tables.copy(from.position.calls)
  local lined = calling.proposal(from.game.match, from.aim)
  -- One that counts on sweeping was taken from this screen.
  local isNew = from.aim.isOwn and not lined.sweep and not tables.find(listed, "broom", lined.broom)
  if isNew and #listed < questions.MOST_CALLS then table.insert(listed, lined) end
  return tables.copy(from.position, { calls = listed })
end

---@param services Services
---@param from { board?: Board, replay?: Replay }
---@return Which
function screen.open(services, from)
  local self = tables.copy(from, { ui = services.ui, settings = services.settings, earlier = {} }) --[[@as Which]]
  self.skip = from.board and from.board.opponent or "champion"
  self.focus = { x = 0, y = services.ui.canvas.h }
  question.ask(self, from.board and linedUpOn(from.board) or playedIn(from.replay))
  return self
end

---The board keeps the calls, the level and the teams.
---@param self Which
function screen.close(self)
  comparison.stop(self.asked)
  if not self.board then return end
  local asked = self.earlier[1] or question.position(self)
  self.board.opponent = self.skip
  board.keepQuestion(self.board, asked)
end

---@param self Which
local function frame(self)
  if self.isCalling then return display.frame(self.game, {}) end
  local canvas = self.ui.canvas
  local places = areas.of(canvas, { view = "behind", deck = answers.height(self) })
  local stones = tables.copy(self.asked.match.stones)
  for _, call in ipairs(self.asked.calls) do
    local perfect = call.perfect
    stones[#stones + 1] = perfect and tables.find(perfect.after, "id", perfect.report.id)
  end
  stage.frame(
    self.game.stage,
    places,
    { view = "behind", stones = stones, isCalm = self.ui.isCalm } --[[@as table]]
  )
end

---@param self Which
function screen.update(self, dt)
  local isThinking = question.update(self)
  frame(self)
  if self.isCalling and not self.naming then return phases.update(self.game, dt) or isThinking end
  return stage.update(self.game.stage, dt) or isThinking
end

---@type table<string, fun(which: Which, value: any)>
local COMMANDS = { reply = question.goOn }

function COMMANDS.card(which, call) which.chosen = call end
function COMMANDS.add(which) which.isCalling = question.hasRoom(which) end
function COMMANDS.pause(which) navigation.go(which.ui, "asking", which) end
function COMMANDS.picture(which)
  navigation.go(which.ui, "picture", which.asked.match, {}, nil, which)
end
function COMMANDS.leave(which) navigation.go(which.ui, "back") end

function COMMANDS.onward(which)
  playback.toNextSwing(which.replay)
  question.ask(which, playedIn(which.replay))
end

function COMMANDS.back(which)
  if not which.earlier[1] then return navigation.go(which.ui, "back") end
  question.ask(which, table.remove(which.earlier))
end

---@param self Which
function screen.handle(self, action)
  frame(self)
  if self.isCalling then return calling.handle(self, action) end
  focus.command(self, COMMANDS, action)
end

---@param self Which
function screen.draw(self)
  frame(self)
  local canvas = self.ui.canvas
  local places = self.game.stage.areas
  if self.isCalling then
    calling.draw(self)
    return places.ice
  end
  local tools = { { icon = "close", action = "leave" }, { icon = "menu", action = "pause" } }
  local scene = cards.scene(self.asked, self.chosen)
  scene.room = places.ice
  stage.draw(canvas, self.game.stage, scene)
  scoreboard.draw(canvas, scoreboard.drawBar(self.ui, places.top, tools), self.asked.match)
  answers.draw(self, places)
  focus.draw(self.ui, self.focus)
  return places.ice
end

return screen
