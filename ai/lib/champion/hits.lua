-- The best lines for a hit. Every line that meets a stone is thrown exactly, at each weight and turn.
-- A miss is only a throw down a neighbouring line, so such a scan already holds what misses cost.
local decision = require("search.decision")
local hands = require("search.hands")
local hogline = require("hogline")

local DIAMETER = 2 * hogline.SHEET.stoneRadius
local WIDEST_BROOM = hogline.SHEET.widestBroom
local BLUR_SLIPS = 16

local hits = {}

---One weight and turn. Line n has its broom at n steps.
---@class champion.Scan
---@field speed number
---@field turn integer
---@field step number metres
---@field lines integer[] that meet a stone, in order

---Where the throws down one line really go.
---@class champion.Scatter
---@field reach integer lines, to either side
---@field shares number[] of the throws, from `reach` lines to one side to as many to the other

---@param stones hogline.Stone[]
---@param sight champion.Sight
---@param turn integer
---@param step number
---@return integer[] lines that meet a stone, in order
local function linesAt(stones, sight, turn, step)
  local first = math.maxinteger
  local last = math.mininteger
  -- From the line on which a stone begins, to the one on which it ends.
  local ends = {}
  for _, stone in ipairs(stones) do
    local reaches, broom = sight(stone.x, stone.y, turn)
    if reaches then
      local from = math.ceil((broom - DIAMETER) / step)
      local to = math.floor((broom + DIAMETER) / step)
      if from < first then first = from end
      if to > last then last = to end
      if not ends[from] or to > ends[from] then ends[from] = to end
    end
  end
  local lines = {}
  local coveredTo = math.mininteger
  for line = first, last do
    local to = ends[line]
    if to and to > coveredTo then coveredTo = to end
    local broom = line * step
    if line <= coveredTo and broom >= -WIDEST_BROOM and broom <= WIDEST_BROOM then
      lines[#lines + 1] = line
    end
  end
  return lines
end

---@param now champion.Situation
---@param scan champion.Scan
---@return number[] values of a perfect throw down each of its lines
local function throwDown(now, scan)
  local lines, step = scan.lines, scan.step
  local brooms = {}
  for i = 1, #lines do
    brooms[i] = lines[i] * step
  end
  local shots = hogline.packShots({
    team = now.view.team,
    speed = scan.speed,
    broom = brooms,
    turn = scan.turn,
    sweep = now.hands.sweep,
  })
  return decision.play(now, shots, now.judge):values()
end

---@param slips hogline.Slip[]
---@param step number
---@return champion.Scatter
local function scatterOf(slips, step)
  local reach = 1
  for _, slip in ipairs(slips) do
    reach = math.max(reach, math.floor(math.abs(slip.broom) / step) + 1)
  end
  local shares = {}
  for i = 1, 2 * reach + 1 do
    shares[i] = 0
  end
  for _, slip in ipairs(slips) do
    local place = reach + 1 + slip.broom / step
    local near, part = math.floor(place), place % 1
    shares[near] = shares[near] + (1 - part) / #slips
    shares[near + 1] = (shares[near + 1] or 0) + part / #slips
  end
  return { reach = reach, shares = shares }
end

---Scatters by step, for each list of slips that is still in use. Every reply asks for the same few.
---@type table<hogline.Slip[], table<number, champion.Scatter>>
local scatters = setmetatable({}, { __mode = "k" })

---@param now champion.Situation
---@param kind search.Kind
---@param step number
---@return champion.Scatter
local function scatterFor(now, kind, step)
  local slips = hands.slips(now.hands, kind, BLUR_SLIPS)
  local known = scatters[slips] or {}
  scatters[slips] = known
  known[step] = known[step] or scatterOf(slips, step)
  return known[step]
end

---@param lines integer[]
---@param values number[] of a perfect throw down each
---@param wasted number the worth of a throw that meets nothing
---@param scatter champion.Scatter
---@return number[] values with the scatter, for every line from the first to the last
local function blur(lines, values, wasted, scatter)
  local shares, reach = scatter.shares, scatter.reach
  local count = lines[#lines] - lines[1] + 1
  local worth = {}
  for i = 1, count + #shares + 3 do
    worth[i] = wasted
  end
  local offset = reach + 1 - lines[1]
  for i = 1, #lines do
    worth[lines[i] + offset] = values[i]
  end
  -- This is the champion's busiest loop, so it takes four shares at a time.
  local blurred = {}
  for j = 0, #shares - 1, 4 do
    local a, b, c, d = shares[j + 1], shares[j + 2] or 0, shares[j + 3] or 0, shares[j + 4] or 0
    -- Many lines get none of so few slips.
    if a + b + c + d > 0 then
      for i = 1, count do
        local at = i + j
        blurred[i] = (blurred[i] or 0.0)
          + a * worth[at]
          + b * worth[at + 1]
          + c * worth[at + 2]
          + d * worth[at + 3]
      end
    end
  end
  return blurred
end

---@param now champion.Situation
---@param scan champion.Scan
---@param blurred number[]
---@param best hogline.Shot[] gains each line that is better than those beside it
local function addPeaks(now, scan, blurred, best)
  local lines = scan.lines
  local before = lines[1] - 1
  for i = 1, #lines do
    local at = lines[i] - before
    local value = blurred[at]
    if value > (blurred[at - 1] or -1) and value >= (blurred[at + 1] or -1) then
      local shot = decision.shot(now, scan.speed, lines[i] * scan.step, scan.turn)
      shot.value = value
      best[#best + 1] = shot
    end
  end
end

---@param now champion.Situation
---@param step number metres of broom between the lines that are tried
---@return hogline.Shot[] each with its `value`, allowing for a miss
function hits.best(now, step)
  local stones = now.view.stones
  local wasted = decision.worth(now, stones)
  local best = {}
  for _, hit in ipairs(now.hands.weights) do
    local scatter = scatterFor(now, now.hands.kindOf(hit), step)
    for turn = 1, -1, -2 do
      local lines = linesAt(stones, hit.sight, turn, step)
      if lines[1] then
        local scan = { speed = hit.speed, turn = turn, step = step, lines = lines }
        addPeaks(now, scan, blur(lines, throwDown(now, scan), wasted, scatter), best)
      end
    end
  end
  return best
end

return hits
