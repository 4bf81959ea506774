-- A recorded game being watched: which play is on show, and how far it has got.
local advice = require("analysis.advice")
local change = require("ui.screens.replay.change")
local commentary = require("text.commentary")
local marks = require("text.marks")
local yardstick = require("analysis.yardstick")
local clamp = require("base.numbers").clamp
local fail = require("base.errors").fail
local history = require("match.history")
local review = require("analysis.review")
local slide = require("ui.game.slide")
local stage = require("ui.game.stage")
local state = require("match.state")

local playback = {}

playback.SPEEDS = { 0.25, 0.5, 1, 2, 4, 8 }
local LINING_UP_SECONDS = 1.2
-- Seconds before a charted stone, which has no delivery to watch.
local CHARTED_PAUSE = 0.4

---@class Replay
---@field ui Ui
---@field settings Settings
---@field match Match
---@field moments Moment[]
---@field chances? number[] red's, before each play and after the last
---@field swings integer[] the turning points, in order
---@field decider? integer the play that did most to decide the game
---@field isAlone? boolean the play on show is the shot of the game, and it stops after that
---@field index integer of the play; one past the last shows how the game ended
---@field shown Match before that play or, once it has been made, after it
---@field stage Stage
---@field waited number seconds before the throw
---@field try? Try this play's shot, if it has one
---@field playing boolean
---@field speed number
---@field opensReview? boolean as soon as it is on show

---Goes to the moment before a play.
---@param self Replay
---@param index integer
function playback.seek(self, index)
  index = clamp(index, 1, #self.moments + 1)
  local moment = self.moments[index]
  self.index = index
  self.shown = moment and moment.before or self.moments[index - 1].after
  self.try = moment and moment.play.shot and advice.try(moment.before, moment.play.shot, true)
  if self.try then self.try.after = moment.play.after end
  self.stage = stage.new(self.stage)
  self.waited = 0
  self.playing = self.playing and moment ~= nil
  self.stage.told = nil
  if self.try then stage.tell(self.stage, moment, self.try.report) end
end

---Stops there.
---@param self Replay
---@param index integer
function playback.jump(self, index)
  self.playing = false
  self.isAlone = false
  playback.seek(self, index)
end

---@param self Replay which has turning points
function playback.toNextSwing(self)
  for _, index in ipairs(self.swings) do
    if index > self.index then return playback.jump(self, index) end
  end
  playback.jump(self, self.swings[1])
end

---@param services Services
---@param match Match
---@param start? "review"|integer or a play
---@param isAlone? boolean that play is shown by itself
---@return Replay
function playback.new(services, match, start, isAlone)
  if #match.plays == 0 then fail("no stone was thrown in this game") end
  local self = {
    ui = services.ui,
    settings = services.settings,
    match = match,
    moments = history.moments(match),
    playing = true,
    speed = 1,
    swings = {},
  }
  if yardstick.canJudge(match) then
    self.chances = review.chances(self.moments)
    self.swings = review.swings(self.moments, self.chances)
    self.decider = review.decider(self.moments, self.chances)
  end
  self.isAlone = isAlone
  if start == "review" then
    playback.seek(self, #self.moments + 1)
    self.opensReview = true
  else
    playback.seek(self, math.tointeger(start) or 1)
  end
  return self
end

---@param self Replay
---@return boolean whether the play on show has yet to be made
function playback.isBefore(self)
  return self.moments[self.index] ~= nil and not (self.stage.slide or self.stage.aftermath)
end

---@param self Replay
---@return string? what the play on show was meant to be
function playback.call(self)
  local moment = self.moments[self.index]
  local told = self.stage.told
  if self.match.isChart then return commentary.charted(moment.play) end
  if moment.play.call then return moment.play.call end
  if told then return marks.account(moment, told.marked, self.settings).called end
  return commentary.action(moment.play)
end

---Whether a stone is about to be thrown on which the champion could have an opinion.
---@param self Replay
---@return boolean
function playback.hasChoice(self)
  local moment = self.moments[self.index]
  return moment ~= nil
    and state.isCallable(moment.before)
    and not state.inLastStoneDraw(moment.before)
end

---@param self Replay
---@param moment Moment
local function showCharted(self, moment)
  local phrase = { commentary.charted(moment.play) }
  local outcome = commentary.left(moment)
  if outcome then table.insert(phrase, ". " .. outcome) end
  self.stage.aftermath =
    { team = moment.play.team, phrase = phrase, seconds = change.SECONDS, age = 0 }
  self.shown = moment.after
end

---@param self Replay
---@param dt number
---@return boolean moving
function playback.update(self, dt)
  if not self.playing then return false end
  local moment = self.moments[self.index]
  local last = self.stage.aftermath
  local time = dt * self.speed
  self.waited = self.waited + time
  if last then
    last.age = last.age + time
    if last.age >= last.seconds * (self.shown.state == "scored" and 2 or 1) then
      self.playing = not self.isAlone
      if self.playing then playback.seek(self, self.index + 1) end
    end
  elseif self.match.isChart then
    if self.waited >= CHARTED_PAUSE then showCharted(self, moment) end
  elseif not moment.play.shot or self.stage.slide and stage.advance(self.stage, self.ui, time) then
    -- The stones end where the record says, even if today's engine would put them elsewhere.
    stage.settle(self.stage, moment, self.settings)
    self.shown = moment.after
  elseif not self.stage.slide and self.waited >= LINING_UP_SECONDS * (self.isAlone and 2 or 1) then
    local watched =
      { before = moment.before, thrown = moment.play.shot, meant = moment.play.called }
    stage.release(self.stage, slide.begin(watched))
  end
  return true
end

return playback
