-- A game's plays in a few numbers each, for a results file. The engine and the rules make the rest again.
local errors = require("base.errors")
local plays = require("store.plays")
local fail = require("base.errors").fail
local history = require("match.history")
local numbers = require("base.numbers")
local referee = require("match.referee")
local shape = require("base.shape")
local state = require("match.state")
local tables = require("base.tables")

local packing = {}

---The name of an action, or a throw: its speed, broom, turn and sweeping; the call's speed, broom and
---sweeping; and any reason that was given.
---@alias Packed string|unknown[]

---@param windows? hogline.Windows
---@param places? integer
---@return number[][]
local function listed(windows, places)
  local list = {}
  for i, window in ipairs(windows or {}) do
    list[i] = places and { numbers.round(window[1], places), numbers.round(window[2], places) }
      or window
  end
  return list
end

---@param play Play
---@return Packed
local function packPlay(play)
  local shot, called = play.shot, play.called
  if not (shot and called) then return play.action end
  return {
    shot.speed,
    shot.broom,
    shot.turn,
    listed(shot.sweep --[[@as hogline.Windows]]),
    numbers.round(called.speed, 6),
    numbers.round(called.broom, 6),
    listed(called.sweep --[[@as hogline.Windows]], 3),
    play.call,
  }
end

---@param match Match
---@return Packed[]
function packing.pack(match)
  local packed = {}
  for i, play in ipairs(match.plays) do
    packed[i] = packPlay(play)
  end
  return packed
end

---@param match Match
---@param packed Packed
local function replay(match, packed)
  if match.state == "over" then
    fail("comes after the game is over (have its rules been edited?)")
  end
  referee.prepare(match)
  if type(packed) == "string" then
    local isKnown = packed == "concede" or packed == "forfeit" or state.choice(match, packed)
    return referee.play(
      match,
      { action = isKnown and packed or fail("is no choice of the rules’") }
    )
  end
  if match.state ~= "throwing" then fail("is a throw, where the rules ask a question") end
  local row = shape.table(packed, "a play")
  local shot = plays.SHOT({ speed = row[1], broom = row[2], turn = row[3], sweep = row[4] }, "shot")
  local called =
    plays.SHOT({ speed = row[5], broom = row[6], turn = row[3], sweep = row[7] }, "call")
  shot.team, called.sweep = state.thrower(match), called.sweep[1] and called.sweep or nil
  local after, report = state.simulate(match, shot)
  local play = history.throw(shot, after, report)
  play.called, play.call = called, row[8] and shape.label(row[8], "its reason")
  referee.play(match, play, report)
end

---@param terms Terms of the game
---@param result GameResult
---@return Match
function packing.unpack(terms, result)
  local match = state.new(terms)
  for i, packed in ipairs(result.plays or {}) do
    errors.within({ lead = ("game %d, play %d "):format(result.game, i) }, replay, match, packed)
  end
  local isSame = match.state == "over"
    and match.score.red == result.score.red
    and match.score.yellow == result.score.yellow
  if not isSame then fail("game %d does not repeat (have its rules been edited?)", result.game) end
  match.faults = tables.copy(result.faults)
  return match
end

return packing
