-- A recorded game being watched: which play is on show, and how far it has got.
local advice = require("analysis.advice")
local aftermath = require("ui.game.aftermath")
local commentary = require("text.commentary")
local flow = require("ui.game.flow")
local history = require("match.history")
local hogline = require("hogline")
local library = require("store.library")
local opponents = require("ui.game.mods")
local review = require("analysis.review")
local rules = require("match.state")
local slide = require("ui.game.slide")
local tuning = require("ui.tuning")

local replay = {}

replay.SPEEDS = { 0.25, 0.5, 1, 2, 4, 8 }
local LINING_UP_SECONDS, PATH_STEP = 1.2, 0.15

---`app.game` holds the play that is on the ice. Its phase is "calling" before the throw.
---@class Replay
---@field match Match
---@field moments Moment[]
---@field chances number[] red's, before each play and after the last
---@field swings integer[]
---@field index integer of the play; one past the last shows how the game ended
---@field try? Try this play's shot, if it has one
---@field playing boolean
---@field speed number
---@field reviewing boolean the shot is shown beside the champion's call
---@field advice table<integer, Advice>
---@field from? Game the finished game to go back to

---@param moment Moment
---@return Try?
local function tryOf(moment)
  local before, shot, options = moment.before, moment.play.shot, rules.shotOptions(moment.before)
  if not shot then return nil end
  options.path = PATH_STEP
  local _, report = hogline.simulateShot(before.stones, shot, options)
  return {
    team = shot.team,
    shot = shot,
    before = before.stones,
    after = moment.play.after,
    report = report,
  }
end

---A champion that is still thinking about another stone would only hold up this one.
---@param self Replay
local function dropUnfinishedAdvice(self)
  for index, asked in pairs(self.advice) do
    if not asked.done then
      advice.stop(asked)
      self.advice[index] = nil
    end
  end
end

---Goes to the moment before a play.
---@param app App
---@param index integer
function replay.seek(app, index)
  local self, previous = app.replay, app.game
  index = math.max(1, math.min(index, #self.moments + 1))
  if index ~= self.index then dropUnfinishedAdvice(self) end
  local moment = self.moments[index]
  self.index, self.try = index, moment and tryOf(moment)
  app.game = flow.newGame(moment and moment.before or self.moments[index - 1].after)
  app.game.phase, app.game.camera = moment and "calling" or "over", previous and previous.camera
  self.playing = self.playing and moment ~= nil
end

---@param app App
---@param on boolean
function replay.review(app, on)
  local self, index = app.replay, app.replay.index
  self.reviewing, self.playing = on and #self.swings > 0, false
  for _, swing in ipairs(self.reviewing and index > #self.moments and self.swings or {}) do
    local best = index <= #self.moments and math.abs(self.chances[index + 1] - self.chances[index])
      or -1
    if math.abs(self.chances[swing + 1] - self.chances[swing]) > best then index = swing end
  end
  replay.seek(app, index)
end

---@param app App
---@param match Match
---@param from? Game when the game has just been played, and is to be reviewed
function replay.open(app, match, from)
  if #match.plays == 0 then error("no stone was thrown in this game", 0) end
  local moments = history.moments(match)
  local chances = review.chances(moments)
  opponents.dismiss(app)
  app.replay = {
    match = match,
    moments = moments,
    chances = chances,
    swings = review.swings(moments, chances),
    index = 1,
    playing = not from,
    speed = 1,
    reviewing = false,
    advice = {},
    from = from,
  }
  app.screen, app.overlay, app.game, app.tuning.open = "replay", nil, nil, false
  replay.seek(app, from and #moments + 1 or 1)
  if from then replay.review(app, true) end
end

---@param app App
function replay.close(app)
  dropUnfinishedAdvice(app.replay)
  app.replay = nil
end

---@param app App
---@param closed Replay
function replay.reopen(app, closed)
  -- The finished game that lies behind it may yet be played again, on its own ice.
  if closed.from then tuning.resume(app, closed.from.match) end
  app.replay, app.screen, app.game, app.tuning.open = closed, "replay", nil, false
  closed.playing = false
  replay.seek(app, closed.index)
end

---Whether there is a shot here about which the champion could have an opinion.
---@param self Replay
---@return boolean
function replay.hasChoice(self)
  return self.try ~= nil and not rules.inLastStoneDraw(self.moments[self.index].before)
end

---@param app App
---@return boolean thinking
local function consult(app)
  local self = app.replay
  if not replay.hasChoice(self) then return false end
  self.advice[self.index] = self.advice[self.index]
    or advice.begin(library.bundled("opponent", "champion"), app.game.match, { tries = 0 })
  return not advice.advance(self.advice[self.index], false)
end

---The stones end where the record says, even if today's engine would put them elsewhere.
---@param game Game
---@param moment Moment
local function finishPlay(game, moment)
  local live, play = game.slide, moment.play
  if live then
    flow.keepHandles(game, live)
    game.lastShot = aftermath.ofShot(moment.after, moment.before.stones, live, slide.outcome(live))
  else
    game.lastShot = aftermath.ofWords(
      play.team,
      moment.after.players[play.team].name .. ": ",
      commentary.ACTIONS[play.action]
    )
  end
  game.match, game.slide, game.phase, game.phaseTime = moment.after, nil, "resting", 0
end

---@param app App
local function nextPlay(app)
  local rotations = app.game.rotations
  replay.seek(app, app.replay.index + 1)
  app.game.rotations = rotations
end

---@param app App
---@param dt number
---@return boolean moving
function replay.update(app, dt)
  local self, game = app.replay, app.game
  if self.reviewing then return consult(app) end
  if not self.playing then return false end
  local moment, live = self.moments[self.index], game.slide
  dt = dt * self.speed
  game.phaseTime = game.phaseTime + dt
  if live then
    slide.update(app, live, dt, game.match.mode.iceSpeed, false)
    if live.sheet:settled() then finishPlay(game, moment) end
  elseif game.phase == "resting" then
    if game.phaseTime >= game.lastShot.seconds * (game.match.state == "scored" and 2 or 1) then
      nextPlay(app)
    end
  elseif not moment.play.shot then
    finishPlay(game, moment)
  elseif game.phaseTime >= LINING_UP_SECONDS then
    flow.deliver(game, moment.play.shot, false)
  end
  return true
end

return replay
