-- Sweeping a stone whose throw is in doubt. Each time the sweepers get a better look, they decide only
-- how much to sweep until the next: whatever leaves the best choices for when they know more.
local hogline = require("hogline")
local plans = require("sweepers.plans")
local slips = require("search.slips")

local stages = {}

-- Of the way to the tee, between one look and the next.
local STAGE = 1 / 8
-- The share of today's doubt that will never be cleared up, and the share that will.
local LASTING_DOUBT = 0.45
local PASSING_DOUBT = math.sqrt(1 - LASTING_DOUBT * LASTING_DOUBT)

---@class sweepers.Stages
---@field guesses integer stones that it may turn out to be
---@field slips integer for each guess, which stand for the doubt that lasts
---@field now number[] shares of the sweeping that is possible in this stage, least first
---@field later number[] and after it
---@field last number[] and in a stage that has none after it

---What could be done in this stage, and then the ways to finish.
---@class sweepers.Option
---@field windows hogline.Windows
---@field length number seconds
---@field endings hogline.Windows[]

---Most throws are near the call, so what is seen of one is believed only in part.
---@param error hogline.Slip
---@param stone hogline.SlidingStone
---@param called hogline.Shot
---@return hogline.Shot likeliest
---@return hogline.Slip doubt
local function belief(error, stone, called)
  local likeliest = { turn = called.turn }
  local doubt = {}
  for part, usual in pairs(error) do
    local unsure = stone.doubt[part]
    local trust = unsure > 0 and usual * usual / (usual * usual + unsure * unsure) or 1
    likeliest[part] = called[part] + trust * (stone.release[part] - called[part])
    doubt[part] = math.sqrt(trust) * unsure
  end
  return likeliest, doubt
end

---Takes the stone to slow steadily.
---@param ice hogline.Ice
---@param stone hogline.SlidingStone
---@param metres number
---@return number seconds
local function timeFor(ice, stone, metres)
  local run = math.max(ice:runOut(math.min(stone.speed, hogline.SHEET.topSpeed)), 1e-3)
  return 2 * run / stone.speed * (1 - math.sqrt(math.max(1 - metres / run, 0)))
end

---@param seconds number
---@return number in whole strokes
local function inStrokes(seconds) return math.ceil(seconds / plans.STROKE - 1e-6) * plans.STROKE end

---@param windows hogline.Windows
---@param from number
---@param length number
---@return hogline.Windows a copy, with one more
local function extended(windows, from, length)
  local copy = table.move(windows, 1, #windows, 1, {})
  if length <= 0 then return copy end
  local joins = copy[1] and copy[#copy][2] >= from
  local start = joins and table.remove(copy)[1] or from
  copy[#copy + 1] = { start, from + length }
  return copy
end

---@param ice hogline.Ice
---@param stone hogline.SlidingStone
---@param t number
---@param past hogline.Windows
---@param care sweepers.Stages
---@return sweepers.Option[] no two of which are the same
local function optionsAt(ice, stone, t, past, care)
  local isLast = stone.travelled > (1 - 1.5 * STAGE) * ice.length
    or ice:runOut(stone.speed) < STAGE * ice.length
  local whole = timeFor(ice, stone, 1.1 * ice.length - stone.travelled + 2)
  local stage = isLast and whole or inStrokes(timeFor(ice, stone, STAGE * ice.length))
  local left = ice.sweepUnit == "seconds" and stone.sweepLeft
    or timeFor(ice, stone, stone.sweepLeft + STAGE * ice.length)
  local afterwards = math.min(whole - stage, left)
  local options = {}
  for _, share in ipairs(isLast and care.last or care.now) do
    local length = inStrokes(share * math.min(stage, left))
    if not options[1] or length > options[#options].length then
      local option = { windows = extended(past, t, length), length = length, endings = {} }
      for i, later in ipairs(afterwards > 0 and care.later or { 0 }) do
        option.endings[i] = extended(option.windows, t + stage, later * afterwards)
      end
      options[#options + 1] = option
    end
  end
  return options
end

---@param now search.Decision
---@param stone hogline.SlidingStone with its `release` and `doubt`
---@param t number seconds since release
---@param called hogline.Shot
---@param past hogline.Windows as they were planned at the last look. They are cut short at this one.
---@param care sweepers.Stages
---@return hogline.Windows so far, and until the next look
function stages.next(now, stone, t, called, past, care)
  if past[1] then past[#past][2] = math.min(past[#past][2], t) end
  local likeliest, doubt = belief(now.hands.kindOf(called).error, stone, called)
  local guesses = slips.spread(slips.scaled(doubt, PASSING_DOUBT), care.guesses)
  local lasting = slips.spread(slips.scaled(doubt, LASTING_DOUBT), care.slips)
  local best = past
  local most = -math.huge
  for _, option in ipairs(optionsAt(now.view.ice, stone, t, past, care)) do
    local toil = plans.TOIL * option.length / #guesses
    local worth = plans.worth(now, likeliest, guesses, lasting, option.endings) - toil
    if worth > most then
      best = option.windows
      most = worth
    end
  end
  return best
end

return stages
