-- What a stroke's pace and slope are worth on the ice. Nothing here is left to chance.
local calls = require("match.calls")
local execution = require("turn.execution")
local hogline = require("hogline")
local state = require("match.state")
local tables = require("base.tables")

local paces = {}

-- Lanes a second, for a draw to the tee and for a peel. They are the same on any ice, so a feel for them lasts.
local DRAW, PEEL = 0.72, 1.3
-- Metres of run: for each 1% of pace, up to this far past the tee. Draws need the finest touch.
local RUN_PER_PERCENT, LAST_DRAW = 0.28, 2
-- Metres of broom, for a stroke that is one lane across by the time that it reaches the line.
local BROOM_PER_SLOPE = 4

---@param ice hogline.Ice
---@return number run of the heaviest draw
---@return number the logarithm of its pace, over a draw's to the tee
---@return number metres of run beyond it, for each unit of that logarithm
local function knee(ice)
  local run = ice.length + LAST_DRAW
  local level = LAST_DRAW / (100 * RUN_PER_PERCENT)
  local peel = math.max(ice:runOut(hogline.weights(ice).peel), run + 1)
  return run, level, (peel - run) / (math.log(PEEL / DRAW) - level)
end

---@param ice hogline.Ice
---@param speed number
---@return number pace that throws it
function paces.of(ice, speed)
  local run = ice:runOut(speed)
  local heaviest, level, gain = knee(ice)
  if run < heaviest then gain = 100 * RUN_PER_PERCENT end
  return DRAW * math.exp(level + (run - heaviest) / gain)
end

---@param ice hogline.Ice
---@param pace number
---@return number run
local function runAt(ice, pace)
  local heaviest, level, gain = knee(ice)
  local beyond = math.log(pace / DRAW) - level
  return heaviest + beyond * (beyond < 0 and 100 * RUN_PER_PERCENT or gain)
end

---As for an opponent, a heavy throw is harder to keep straight, and a weak member of a team misses by more.
---@param match Match
---@param called hogline.Shot
---@return hogline.Slip times by which a slip of the hand is magnified
function paces.magnified(match, called)
  local ice = state.ice(match)
  local team = state.thrower(match)
  local anyone = tables.copy(match.players[team], { lineup = false })
  local usual = tables.copy(match, { players = tables.copy(match.players, { [team] = anyone }) })
  local own = execution.spread(match, called)
  local function ratio(part, shot)
    local plain = execution.spread(usual, shot)[part]
    return plain > 0 and own[part] / plain or 1
  end
  local draw = { speed = ice:weightFor(ice.length) }
  return { speed = ratio("speed", called), broom = ratio("broom", draw) }
end

---@param match Match
---@param called hogline.Shot
---@param pace number
---@param slope number
---@param share? number of the slip that is to count, if not all
---@return hogline.Shot as it leaves the hand
function paces.thrown(match, called, pace, slope, share)
  share = share or 1
  local ice = state.ice(match)
  local times = paces.magnified(match, called)
  local meant = ice:runOut(called.speed)
  local run = meant + share * times.speed * (runAt(ice, pace) - meant)
  local longest = ice:runOut(execution.topSpeed(match))
  local release = calls.throwable({
    speed = ice:weightFor(math.min(math.max(run, 0.1 * ice.length), longest)),
    broom = called.broom - share * times.broom * BROOM_PER_SLOPE * slope,
  })
  return tables.copy(called, release)
end

return paces
