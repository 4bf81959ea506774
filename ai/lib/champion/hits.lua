-- The best lines for a hit. Every line that meets a stone is thrown exactly, at each weight and turn.
-- A miss is only a throw down a neighbouring line, so such a scan already holds what misses cost.
local decision = require("search.decision")
local hands = require("search.hands")
local hogline = require("hogline")
local search = require("search.init")
local trials = require("search.trials")

local DIAMETER = 2 * hogline.SHEET.stoneRadius
local WIDEST_BROOM = hogline.SHEET.widestBroom
local BLUR_SLIPS = 16

local hits = {}

-- The throws of every scan, and the line of each. Line n has its broom at n steps.
local tried = trials.new()
local lines = {}
-- What each line of one scan is worth: thrown exactly, and with its scatter.
local exact = {}
local blurred = {}

---One weight and turn: the throws from `first` to `last`, whose lines are in order.
---@class champion.Scan
---@field first integer
---@field last integer
---@field scatter champion.Scatter

---Where the throws down one line really go.
---@class champion.Scatter
---@field reach integer lines, to either side
---@field shares number[] of the throws, from `reach` lines to one side to as many to the other

---Adds a throw down each line that meets a stone.
---@param stones hogline.Stone[]
---@param hit { speed: number, sight: champion.Sight }
---@param turn integer
---@param step number
local function tryLines(stones, hit, turn, step)
  local widest = math.ceil(WIDEST_BROOM / step) - 1
  local first = math.maxinteger
  local last = math.mininteger
  -- From the line on which a stone begins, to the one on which it ends.
  local ends = {}
  for _, stone in ipairs(stones) do
    local reaches, broom = hit.sight(stone.x, stone.y, turn)
    if reaches then
      local from = math.ceil((broom - DIAMETER) / step)
      local to = math.floor((broom + DIAMETER) / step)
      if from < -widest then from = -widest end
      if to > widest then to = widest end
      if from < first then first = from end
      if to > last then last = to end
      if not ends[from] or to > ends[from] then ends[from] = to end
    end
  end
  local speeds, brooms, turns = tried.speeds, tried.brooms, tried.turns
  local speed = hit.speed
  local count = tried.count
  local coveredTo = math.mininteger
  for line = first, last do
    local to = ends[line]
    if to and to > coveredTo then coveredTo = to end
    if line <= coveredTo then
      count = count + 1
      lines[count] = line
      speeds[count] = speed
      brooms[count] = line * step
      turns[count] = turn
    end
  end
  tried.count = count
end

---@param slips hogline.Slip[]
---@param drift number metres to the right, for each m/s that a throw is heavy
---@param step number
---@return champion.Scatter
local function scatterOf(slips, drift, step)
  local reach = 1
  for _, slip in ipairs(slips) do
    reach = math.max(reach, math.floor(math.abs(slip.broom - drift * slip.speed) / step) + 1)
  end
  local shares = {}
  for i = 1, 2 * reach + 1 do
    shares[i] = 0
  end
  for _, slip in ipairs(slips) do
    local place = reach + 1 + (slip.broom - drift * slip.speed) / step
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
  known[step] = known[step] or scatterOf(slips, kind.turn * (kind.mending.drift or 0), step)
  return known[step]
end

---Fills `blurred`, from the scan's first line to its last.
---@param scan champion.Scan
---@param values number[] of the throws
---@param wasted number the worth of a throw that meets nothing
local function blur(scan, values, wasted)
  local shares = scan.scatter.shares
  -- Locals are quicker to reach.
  local worth, sums = exact, blurred
  local count = lines[scan.last] - lines[scan.first] + 1
  for i = 1, count + #shares + 3 do
    worth[i] = wasted
    sums[i] = 0.0
  end
  local offset = scan.scatter.reach + 1 - lines[scan.first]
  for i = scan.first, scan.last do
    worth[lines[i] + offset] = values[i]
  end
  -- This is the champion's busiest loop, so it takes four shares at a time.
  for j = 0, #shares - 1, 4 do
    local a, b, c, d = shares[j + 1], shares[j + 2] or 0, shares[j + 3] or 0, shares[j + 4] or 0
    -- Many lines get none of so few slips.
    if a + b + c + d > 0 then
      for i = 1, count do
        local at = i + j
        sums[i] = sums[i]
          + a * worth[at]
          + b * worth[at + 1]
          + c * worth[at + 2]
          + d * worth[at + 3]
      end
    end
  end
end

---Throws that are better than those beside them.
---@class champion.Peaks
---@field throws integer[]
---@field values number[]

---@param peaks champion.Peaks
---@param scan champion.Scan that has just been blurred
local function addPeaks(peaks, scan)
  local first, last = scan.first, scan.last
  local before = lines[first] - 1
  for i = first, last do
    local at = lines[i] - before
    local value = blurred[at]
    if (i == first or value > blurred[at - 1]) and (i == last or value >= blurred[at + 1]) then
      peaks.throws[#peaks.throws + 1] = i
      peaks.values[#peaks.throws] = value
    end
  end
end

---@param now champion.Situation
---@param step number metres of broom between the lines that are tried
---@param count integer
---@return hogline.Shot[] the best so many, each with its `value`, allowing for a miss
function hits.best(now, step, count)
  local stones = now.view.stones
  local scans = {}
  tried.count = 0
  for _, hit in ipairs(now.hands.weights) do
    for turn = 1, -1, -2 do
      local kind = now.hands.kindOf({ speed = hit.speed, broom = 0, turn = turn })
      local scatter = scatterFor(now, kind, step)
      local first = tried.count + 1
      tryLines(stones, hit, turn, step)
      if tried.count >= first then
        scans[#scans + 1] = { first = first, last = tried.count, scatter = scatter }
      end
    end
  end
  local values = trials.play(tried, now)
  local wasted = decision.worth(now, stones)
  local peaks = { throws = {}, values = {} }
  for _, scan in ipairs(scans) do
    blur(scan, values, wasted)
    addPeaks(peaks, scan)
  end
  local best = {}
  for place, peak in ipairs(search.ranked(peaks.values, count)) do
    best[place] = trials.shot(tried, now, peaks.throws[peak], peaks.values[peak])
  end
  return best
end

return hits
