-- Shots worth a closer look: draws to the places a skip thinks of, and the best lines for a hit.
local decision = require("search.decision")
local hands = require("search.hands")
local hogline = require("hogline")

local DIAMETER = 2 * hogline.SHEET.stoneRadius
local TURNS = { 1, -1 }
-- Down the middle, then on each side: the button and around it, the wings, and guards.
local CENTRE_SPOTS = { 0, -0.5, -1.1, 0.4, -2.5, -3.8 }
local SIDE_SPOTS = { { 0, 0.3 }, { -0.35, 0.55 }, { 0, 0.9 }, { -0.3, 1.35 }, { -2.7, 0.9 } }
local BLUR_SLIPS = 16

local ideas = {}

---@param stones hogline.Stone[]
---@return { [1]: number, [2]: number }[]
local function spots(stones)
  local list = {}
  for _, x in ipairs(CENTRE_SPOTS) do
    list[#list + 1] = { x, 0 }
  end
  for _, spot in ipairs(SIDE_SPOTS) do
    list[#list + 1] = spot
    list[#list + 1] = { spot[1], -spot[2] }
  end
  for _, stone in ipairs(stones) do
    -- Behind it, against it, and guarding it.
    if stone.x < -1.2 then list[#list + 1] = { math.max(stone.x + 1.5, -0.2), stone.y } end
    if hogline.inHouse(stone) then
      list[#list + 1] = { stone.x - DIAMETER - 0.02, stone.y }
      list[#list + 1] = { -2.8, stone.y }
    end
  end
  return list
end

---@param now champion.Situation
---@param shots hogline.Shot[] each of which is given the `value` of a perfect throw
local function valuePerfect(now, shots)
  local results = decision.play(now, shots, now.judge)
  for i = 1, #shots do
    shots[i].value = results:value(i)
  end
end

---@param now champion.Situation
---@return hogline.Shot[] each with the `value` of a perfect throw
function ideas.draws(now)
  local shots = {}
  for _, spot in ipairs(spots(now.view.stones)) do
    for _, turn in ipairs(TURNS) do
      local speed, broom = now.hands.drawSight(spot[1], spot[2], turn)
      shots[#shots + 1] = speed and decision.shot(now, speed, broom, turn)
    end
  end
  valuePerfect(now, shots)
  return shots
end

---One weight and turn, down lines that are `step` metres of broom apart.
---@class champion.Scan
---@field first integer
---@field last integer
---@field shots table<integer, hogline.Shot> by line, for those that meet a stone

---@param now champion.Situation
---@param sight champion.Sight
---@param turn integer
---@param step number
---@param batch hogline.Shot[] gains the scan's shots
---@return champion.Scan
local function scan(now, sight, turn, step, batch)
  local shots = {}
  local first, last = math.maxinteger, math.mininteger
  for _, stone in ipairs(now.view.stones) do
    local speed, broom = sight(stone.x, stone.y, turn)
    if speed then
      local from, to = math.ceil((broom - DIAMETER) / step), math.floor((broom + DIAMETER) / step)
      first, last = math.min(first, from), math.max(last, to)
      for line = from, to do
        if not shots[line] then
          shots[line] = decision.shot(now, speed, line * step, turn)
          batch[#batch + 1] = shots[line]
        end
      end
    end
  end
  return { first = first, last = last, shots = shots }
end

---@param now champion.Situation
---@param kind search.Kind
---@param step number
---@return number[] shares of the throws, from `reach` lines to one side to as many to the other
---@return integer reach
local function scatter(now, kind, step)
  local slips = hands.slips(now.hands, kind, BLUR_SLIPS)
  local shares = {}
  local reach = 1
  for _, slip in ipairs(slips) do
    reach = math.max(reach, math.floor(math.abs(slip.broom) / step) + 1)
  end
  for i = 1, 2 * reach + 1 do
    shares[i] = 0
  end
  for _, slip in ipairs(slips) do
    local place = reach + 1 + slip.broom / step
    local near, part = math.floor(place), place % 1
    shares[near] = shares[near] + (1 - part) / #slips
    shares[near + 1] = (shares[near + 1] or 0) + part / #slips
  end
  return shares, reach
end

---A miss is only a throw down a neighbouring line, so a scan already holds what it costs.
---@param lines champion.Scan whose shots have the `value` of a perfect throw
---@param wasted number the worth of a throw that meets nothing
---@param shares number[]
---@param reach integer
---@param best hogline.Shot[] gains each line that is better than those beside it
local function addBestLines(lines, wasted, shares, reach, best)
  local shots = lines.shots
  local before = lines.first - reach - 1
  local worth, blurred = {}, {}
  for line = before + 1, lines.last + reach + 1 do
    local shot = shots[line]
    worth[line - before] = shot and shot.value or wasted
  end
  local count = lines.last - lines.first + 1
  for i = 1, count do
    blurred[i] = 0
  end
  for j, share in ipairs(shares) do
    -- Many lines get none of so few slips.
    if share ~= 0 then
      local offset = j - 1
      for i = 1, count do
        blurred[i] = blurred[i] + share * worth[i + offset]
      end
    end
  end
  for i = 1, count do
    local shot = shots[lines.first + i - 1]
    local value = blurred[i]
    if shot and value > (blurred[i - 1] or -1) and value >= (blurred[i + 1] or -1) then
      shot.value = value
      best[#best + 1] = shot
    end
  end
end

---@param now champion.Situation
---@param step number metres of broom between the lines that are tried
---@return hogline.Shot[] each with its `value`, allowing for a miss
function ideas.hits(now, step)
  local best = {}
  local wasted = decision.worth(now, now.view.stones)
  local shares, reach, kind
  for _, hit in ipairs(now.hands.weights) do
    local batch, scans = {}, {}
    for i, turn in ipairs(TURNS) do
      scans[i] = scan(now, hit.sight, turn, step, batch)
    end
    valuePerfect(now, batch)
    if now.hands.kindOf(hit) ~= kind then
      kind = now.hands.kindOf(hit)
      shares, reach = scatter(now, kind, step)
    end
    for _, lines in ipairs(scans) do
      if next(lines.shots) then addBestLines(lines, wasted, shares, reach, best) end
    end
  end
  return best
end

---Another's shot, thrown so that it goes to the same place with our sweeping in it.
---@param now champion.Situation
---@param shot hogline.Shot
---@return hogline.Shot
function ideas.adopted(now, shot)
  local ice = now.view.ice
  local given = decision.copy(now, shot, shot.sweep or {})
  local _, report = hogline.simulateShot({}, given, { ice = ice, lines = false, path = 0.1 })
  local target = report.path[#report.path]
  local how = { ice = ice, lines = false, turn = shot.turn, sweep = now.hands.sweep }
  if now.hands.kindOf(shot) == now.hands.hit then
    how.speed = shot.speed
    for _, sample in ipairs(report.path) do
      if sample.x <= 0 then target = sample end
    end
  end
  local aimed = target.x > hogline.SHEET.hogLine and hogline.aim(target, how) or shot
  return decision.shot(now, aimed.speed, aimed.broom, shot.turn)
end

---Hard, and down whichever side is clear: for a blank, or to leave a good house alone.
---@param now champion.Situation
---@return hogline.Shot
function ideas.throwThrough(now)
  local hit = now.hands.weights[1]
  local side = 0
  for _, stone in ipairs(now.view.stones) do
    if math.abs(stone.y) > math.abs(side) then side = stone.y end
  end
  local away = side > 0 and -1 or 1
  local reaches, broom = hit.sight(0, 1.9 * away, -away)
  if reaches then return decision.shot(now, hit.speed, broom, -away) end
  return decision.shot(now, hit.speed, 2 * away, away)
end

return ideas
