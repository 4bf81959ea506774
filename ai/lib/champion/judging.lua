-- The sweepers, where they have to judge the stone. Each time they get a better look, they decide only
-- how much to sweep until the next: whatever leaves the best choices for when they know more.
local hogline = require("hogline")
local skip = require("skip")
local slips = require("skip.slips")
local turn = require("champion.turn")

local judging = {}

local STROKE = 0.25
-- Of the way to the tee, between one look and the next.
local STAGE = 1 / 8
-- Stones that it may turn out to be, and the share of today's doubt that will never be cleared up.
local GUESSES, LASTING_DOUBT = 9, 0.45
local LASTING_SLIPS = 4
-- Shares of the sweeping that is possible: in this stage, and after it.
local NOW, LATER = { 0, 0.5, 1 }, { 0, 0.1, 0.22, 0.36, 0.52, 0.72, 1 }
local LAST = { 0, 0.05, 0.1, 0.17, 0.25, 0.35, 0.5, 0.7, 1 }
-- A stroke that gains nothing is not swept.
local TOIL = 1e-6

---@class champion.Sweepers
---@field windows number[][] seconds, so far and until the next look
---@field seen? hogline.Slip the release that they were planned for

---Most throws are near the call, so what is seen of one is believed only in part.
---@param now champion.Turn
---@param stone hogline.SlidingStone
---@param called hogline.Shot
---@return hogline.Slip likeliest
---@return hogline.Slip doubt
local function belief(now, stone, called)
  local likeliest, doubt = {}, {}
  for _, part in ipairs({ "speed", "broom" }) do
    local usual, unsure = now.hands.error[part], stone.doubt[part]
    local trust = unsure > 0 and usual * usual / (usual * usual + unsure * unsure) or 1
    likeliest[part] = called[part] + trust * (stone.release[part] - called[part])
    doubt[part] = math.sqrt(trust) * unsure
  end
  return likeliest, doubt
end

---@param size hogline.Slip
---@param share number
---@param count integer
---@return hogline.Slip[]
local function spread(size, share, count)
  return slips.spread({ speed = share * size.speed, broom = share * size.broom }, count)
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
local function inStrokes(seconds) return math.ceil(seconds / STROKE - 1e-6) * STROKE end

---@param windows number[][]
---@param from number
---@param length number
---@return number[][] a copy, with one more
local function extended(windows, from, length)
  local copy, last = table.move(windows, 1, #windows, 1, {}), windows[#windows]
  local joins = last and last[2] >= from
  if length > 0 then
    copy[#copy + (joins and 0 or 1)] = { joins and last[1] or from, from + length }
  end
  return copy
end

---@param ice hogline.Ice
---@param stone hogline.SlidingStone
---@param t number
---@param past number[][]
---@return { windows: number[][], length: number, endings: number[][][] }[] what could be done in this stage
local function options(ice, stone, t, past)
  local isLast = stone.travelled > (1 - 1.5 * STAGE) * ice.length
    or ice:runOut(stone.speed) < STAGE * ice.length
  local whole = timeFor(ice, stone, 1.1 * ice.length - stone.travelled + 2)
  local stage = isLast and whole or inStrokes(timeFor(ice, stone, STAGE * ice.length))
  local left = ice.sweepUnit == "seconds" and stone.sweepLeft
    or timeFor(ice, stone, stone.sweepLeft + STAGE * ice.length)
  local list = {}
  for i, share in ipairs(isLast and LAST or NOW) do
    local length = inStrokes(share * math.min(stage, left))
    local windows, endings = extended(past, t, length), {}
    for j, later in ipairs(isLast and { 0 } or LATER) do
      endings[j] = extended(windows, t + stage, later * math.max(math.min(whole - stage, left), 0))
    end
    list[i] = { windows = windows, length = length, endings = endings }
  end
  return list
end

---@param now champion.Turn
---@param stone hogline.SlidingStone
---@param t number
---@param past number[][]
---@return number[][] windows
local function decide(now, stone, t, past)
  local view = now.view
  local called = assert(view.isLastStoneDraw and skip.swept(view, view.shot) or view.shot)
  local likeliest, doubt = belief(now, stone, called)
  local guesses = spread(doubt, math.sqrt(1 - LASTING_DOUBT * LASTING_DOUBT), GUESSES)
  local choices, shots = options(view.ice, stone, t, past), {}
  for _, choice in ipairs(choices) do
    for _, guess in ipairs(guesses) do
      for _, ending in ipairs(choice.endings) do
        local shot =
          turn.shot(now, likeliest.speed + guess.speed, likeliest.broom + guess.broom, called.turn)
        shots[#shots + 1], shot.sweep = shot, ending
      end
    end
  end
  local odds = turn.odds(now, shots, spread(doubt, LASTING_DOUBT, LASTING_SLIPS))
  local best, most, index = past, -math.huge, 0
  for _, choice in ipairs(choices) do
    local total = -TOIL * choice.length
    for _ = 1, GUESSES do
      local value = -math.huge
      for _ = 1, #choice.endings do
        index = index + 1
        value = math.max(value, odds:value(index))
      end
      total = total + value
    end
    if total > most then
      best, most = choice.windows, total
    end
  end
  return best
end

---@param self champion.Sweepers
---@param now champion.Turn
---@param stone hogline.SlidingStone with its `release` and `doubt`
---@param t number seconds since release
---@return boolean
function judging.areDown(self, now, stone, t)
  local seen, last = self.seen, self.windows[#self.windows]
  if not (seen and seen.speed == stone.release.speed and seen.broom == stone.release.broom) then
    if last then last[2] = math.min(last[2], t) end
    self.seen, self.windows = stone.release, decide(now, stone, t, self.windows)
    last = self.windows[#self.windows]
  end
  return last ~= nil and t < last[2] - 1e-6
end

return judging
