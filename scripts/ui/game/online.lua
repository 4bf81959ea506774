-- The turns of a game with a friend, as this screen shows them. The server makes every play, and this screen
-- throws each stone again on its own engine, as far as it has been told.
--
-- A person's own stone leaves at once, and their brooms work at once. Where the level hides the true throw, the
-- stone on show is the sweepers' latest look at it, and is eased from each look to the next.
local aiming = require("ui.game.call.aiming")
local calls = require("match.calls")
local matches = require("friends.matches")
local pace = require("ui.game.pace")
local players = require("players")
local remote = require("players.kinds.remote")
local slide = require("ui.game.slide")
local state = require("match.state")
local tables = require("base.tables")
local turn = require("turn")
local visit = require("friends.visit")

---@class Online: Authority
local online = { AWAITING = "waiting" }

-- Seconds between two reports of a broom that is being placed, and of a stone's progress.
local AIM_EVERY, PROGRESS_EVERY = 0.2, 0.25
-- Seconds that a friend's stone is shown behind its sweepers, so that it runs smoothly between their reports.
local BEHIND = 0.45
local CATCHING_UP = 2.5
-- Per second: how fast what is shown moves to a friend's broom, to a new look, and to the truth.
local TO_BROOM, TO_LOOK, TO_TRUTH = 12, 4, 10
local CLOSE = 1e-4

---How far this screen has got with the next play.
---@class Following
---@field aim? hogline.Shot the friend's, as it is shown
---@field sent? { at: number, text: string } the last report from here
---@field strokes integer of the friend's brooms that are in the turn
---@field isHeld? boolean until more of the sweeping is known
---@field isDone? boolean the server has been told of all our sweeping

---@param game Game
---@return Reported? the next play, if it has been made
---@return Flying? or its stone, if that is sliding
local function heard(game)
  local number = #game.match.plays + 1
  local stone = game.visit.stone
  return game.visit.plays[number], stone and stone.number == number and stone or nil
end

---@param game Game
---@return boolean whether the next play has been begun, though this screen has yet to show it
function online.isTaken(game)
  local reported, stone = heard(game)
  local thrown = game.visit.seat.thrown
  return (reported or stone) ~= nil or thrown ~= nil and thrown.number == #game.match.plays + 1
end

---@param game Game
---@return boolean whether nothing more can change the next play
function online.isMade(game) return heard(game) ~= nil end

-- A stone that was missed is shown as briskly as an opponent's.
online.isHurried = online.isMade

---A play of our own that was made elsewhere, or before a reload, is watched like any other.
---@param game Game whose turn is beginning
---@param seat Seat
---@return Seat
function online.seatFor(game, seat)
  game.following = { strokes = 0, isHeld = true }
  return online.isTaken(game) and players.seat(remote.player(seat.player.name), {}) or seat
end

---@param game Game
---@return boolean whether the turn on show is not the one that the server has
function online.isAstray(game)
  local phase = game.phase
  if phase == "aiming" or phase == "deciding" then return online.isTaken(game) end
  if phase == "sliding" then return not online.isTaken(game) end
  local isOurs = phase == "waiting" and state.actor(game.match) == game.visit.seat.team
  return isOurs and not online.isTaken(game)
end

---@param game Game
---@param text string that tells this report from the last
---@param every number seconds
---@return boolean
local function isDue(game, text, every)
  local sent = game.following.sent
  if sent and (sent.text == text or game.ui.clock < sent.at + every) then return false end
  game.following.sent = { at = game.ui.clock, text = text }
  return true
end

---@param game Game
---@param aim Aim
function online.tellAim(game, aim)
  local shot = aiming.shot(game.match, aim)
  local isDelivering = (aim.lane or aim.charge) ~= nil
  local text = ("%.3f %.3f %d %s"):format(shot.speed, shot.broom, shot.turn, isDelivering)
  if not (game.visit.isJoined and isDue(game, text, AIM_EVERY)) then return end
  shot = tables.copy(calls.bare(shot), { sweep = aim.allowing })
  visit.send(game.visit, { type = "aim", shot = shot, isDelivering = isDelivering })
end

---@param shown hogline.Slip|hogline.Shot
---@param wanted hogline.Slip|hogline.Shot
---@param share number
---@return hogline.Slip
local function eased(shown, wanted, share)
  local speed = wanted.speed - shown.speed
  local broom = wanted.broom - shown.broom
  if share >= 1 or math.abs(speed) + math.abs(broom) < CLOSE then
    return calls.throwable(wanted --[[@as hogline.Slip]])
  end
  return calls.throwable({
    speed = shown.speed + share * speed,
    broom = shown.broom + share * broom,
  })
end

---@param game Game that is waiting
---@param dt number
---@return boolean moving
function online.followAim(game, dt)
  local isThere = game.visit.seat.standing.present[state.actor(game.match)]
  local wanted = isThere and not online.isTaken(game) and game.visit.aim and game.visit.aim.shot
  local shown = game.following.aim
  game.following.aim = nil
  if not wanted then return shown ~= nil end
  local now = eased(shown or wanted, wanted, TO_BROOM * dt)
  game.following.aim = tables.copy(wanted, now)
  game.following.aim.team = state.thrower(game.match)
  return not shown or now.speed ~= shown.speed or now.broom ~= shown.broom
end

---@param reported? Reported
---@param stone? Flying
---@return hogline.Slip? the best that is known of how it left the hand
---@return boolean isTrue
local function bestKnown(reported, stone)
  local truth = reported and reported.play.shot or stone and stone.shot
  return truth or stone and stone.glimpse and stone.glimpse.release, truth ~= nil
end

---@param game Game that is waiting
---@return Answer? that throws the next stone as it is known, if that has left the hand
function online.throwing(game)
  local reported, stone = heard(game)
  local known = bestKnown(reported, stone)
  if not known then return nil end
  local called = reported and reported.play.called or stone and (stone.planned or stone.called)
  local thrown = assert(reported and reported.play.shot or stone and stone.called)
  local answer = { planned = called, turn = thrown.turn, release = { isExact = true } }
  return tables.copy(calls.throwable(known), answer) --[[@as Answer]]
end

---Any dice are the server's, so here the stone leaves as it was let go.
---@param game Game
---@param answer Answer of the person at this screen
---@return Answer for the turn on show
function online.act(game, answer)
  visit.act(game.visit, #game.match.plays + 1, answer)
  game.following.sent = nil
  return tables.copy(answer, { release = tables.copy(answer.release or {}, { isExact = true }) })
end

---@param game Game whose own stone is sliding
---@param areDown boolean from now on
---@param isDone? boolean
function online.tellSweeping(game, areDown, isDone)
  local live = assert(game.stage.slide)
  local own = game.visit.own
  if not own or game.following.isDone then return end
  local time = live.sheet:time()
  isDone = isDone or not (live.shooter and live.shooter.moving)
  local hasChanged = areDown ~= (#own.strokes % 2 == 1)
  if not (isDue(game, tostring(time), PROGRESS_EVERY) or hasChanged or isDone) then return end
  game.following.isDone = isDone
  visit.sweep(game.visit, time, areDown, isDone or nil)
end

---@param game Game
---@param dt number
local function steer(game, dt)
  local current = assert(game.turn)
  local live = assert(game.stage.slide)
  local reported, stone = heard(game)
  local shot = assert(current.thrown)
  local known, isTrue = bestKnown(reported, stone)
  local share = live.hitAt and 1 or dt * (isTrue and TO_TRUTH or TO_LOOK)
  shot = tables.copy(shot, known and eased(shot, known, share))
  if reported then shot.sweep = reported.play.shot.sweep end
  local hasChanged = shot.speed ~= live.shot.speed or shot.broom ~= live.shot.broom
  current.thrown = shot
  current.throws = { shot }
  for i = game.following.strokes + 1, stone and not live.byHand and #stone.strokes or 0 do
    turn.setBrooms(current, assert(stone).strokes[i], i % 2 == 1)
    game.following.strokes = i
  end
  if hasChanged or current.thrown.sweep ~= live.shot.sweep then
    slide.follow(live, current.thrown)
  end
  if not live.reckoning then return end
  -- This screen's dice are not the game's, so only the size of their doubt is kept.
  local first = tables.copy(live.reckoning.glimpses[1], { release = shot })
  live.reckoning.glimpses = { stone and stone.glimpse or first }
  if live.age == 0 then live.reckoning.shot = tables.copy(shot) end
end

---Brings the sliding stone into line with what has been heard of it.
---@param game Game
---@param dt number
---@return number seconds to move it on by
function online.follow(game, dt)
  local live = assert(game.stage.slide)
  local reported, stone = heard(game)
  -- The line was down for so long that the server stopped waiting for our sweepers.
  if reported and not game.following.isDone then live.byHand = false end
  steer(game, dt)
  if live.byHand or not stone then return dt * pace.of(live, game.stage.isWaiting) end
  local ahead = (stone.time - live.sheet:time()) / live.iceSpeed
  game.following.isHeld = ahead < (game.following.isHeld and BEHIND or 1e-9)
  if game.following.isHeld then return 0 end
  return math.min(dt * (ahead > 2 * BEHIND and CATCHING_UP or 1), ahead)
end

---Makes the play that the server made.
---@param game Game
---@return Moment
function online.finish(game)
  local played = matches.make(game.match, (assert(heard(game))))
  if game.stage.slide and played.play.shot then slide.follow(game.stage.slide, played.play.shot) end
  visit.noteShown(game.visit, #game.match.plays)
  if game.match.state == "over" then game.match = game.visit.record or game.match end
  return played
end

return online
