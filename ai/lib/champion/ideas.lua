-- Shots worth a closer look: draws to the places a skip thinks of, and the best lines for a hit.
local hands = require("champion.hands")
local hogline = require("hogline")
local turn = require("champion.turn")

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
    list[#list + 1], list[#list + 2] = spot, { spot[1], -spot[2] }
  end
  for _, stone in ipairs(stones) do
    -- Behind it, against it, and guarding it.
    if stone.x < -1.2 then list[#list + 1] = { math.max(stone.x + 1.5, -0.2), stone.y } end
    if hogline.inHouse(stone) then
      list[#list + 1], list[#list + 2] = { stone.x - DIAMETER - 0.02, stone.y }, { -2.8, stone.y }
    end
  end
  return list
end

---@param now champion.Turn
---@return hogline.Shot[] each with the `value` of a perfect throw
function ideas.draws(now)
  local shots = {}
  for _, spot in ipairs(spots(now.view.stones)) do
    for _, handle in ipairs(TURNS) do
      local speed, broom = now.hands.draw(spot[1], spot[2], handle)
      shots[#shots + 1] = speed and turn.shot(now, speed, broom, handle)
    end
  end
  local results = turn.play(now, shots)
  for i, shot in ipairs(shots) do
    shot.value = results:value(i)
  end
  return shots
end

---One weight and turn, down lines that are `step` metres of broom apart.
---@class champion.Scan
---@field first integer
---@field last integer
---@field shots table<integer, hogline.Shot> by line, for those that meet a stone

---@param now champion.Turn
---@param sight champion.Sight
---@param handle integer
---@param step number
---@param batch hogline.Shot[] gains the scan's shots
---@return champion.Scan
local function scan(now, sight, handle, step, batch)
  local shots, first, last = {}, math.maxinteger, math.mininteger
  for _, stone in ipairs(now.view.stones) do
    local speed, broom = sight(stone.x, stone.y, handle)
    if speed then
      local from, to = math.ceil((broom - DIAMETER) / step), math.floor((broom + DIAMETER) / step)
      first, last = math.min(first, from), math.max(last, to)
      for line = from, to do
        if not shots[line] then
          shots[line] = turn.shot(now, speed, line * step, handle)
          batch[#batch + 1] = shots[line]
        end
      end
    end
  end
  return { first = first, last = last, shots = shots }
end

---@param now champion.Turn
---@param speed number
---@param step number
---@return number[] shares of the throws, from `reach` lines to one side to as many to the other
---@return integer reach
local function scatter(now, speed, step)
  local slips = hands.slips(now.hands, hands.kind(now.hands, speed), BLUR_SLIPS)
  local shares, reach = {}, 1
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
---@param now champion.Turn
---@param lines champion.Scan whose shots have the `value` of a perfect throw
---@param shares number[]
---@param reach integer
---@param best hogline.Shot[] gains each line that is better than those beside it
local function addBestLines(now, lines, shares, reach, best)
  local shots, before, worth, blurred = lines.shots, lines.first - reach - 1, {}, {}
  for line = before + 1, lines.last + reach + 1 do
    worth[line - before] = shots[line] and shots[line].value or now.wasted
  end
  for i = 1, lines.last - lines.first + 1 do
    local sum = 0
    for j = 1, #shares do
      sum = sum + shares[j] * worth[i + j - 1]
    end
    blurred[i] = sum
  end
  for i, value in ipairs(blurred) do
    local shot = shots[lines.first + i - 1]
    if shot and value > (blurred[i - 1] or -1) and value >= (blurred[i + 1] or -1) then
      shot.value, best[#best + 1] = value, shot
    end
  end
end

---@param now champion.Turn
---@param step number metres of broom between the lines that are tried
---@return hogline.Shot[] each with its `value`, allowing for a miss
function ideas.hits(now, step)
  local best = {}
  for _, hit in ipairs(now.hands.hits) do
    local batch, scans = {}, {}
    for i, handle in ipairs(TURNS) do
      scans[i] = scan(now, hit.sight, handle, step, batch)
    end
    local results = turn.play(now, batch)
    for i = 1, #batch do
      batch[i].value = results:value(i)
    end
    local shares, reach = scatter(now, hit.speed, step)
    for _, lines in ipairs(scans) do
      if next(lines.shots) then addBestLines(now, lines, shares, reach, best) end
    end
  end
  return best
end

---Another's shot, thrown so that it goes to the same place with our sweeping in it.
---@param now champion.Turn
---@param shot hogline.Shot
---@return hogline.Shot
function ideas.adopted(now, shot)
  local ice, given = now.view.ice, turn.shot(now, shot.speed, shot.broom, shot.turn)
  given.sweep = shot.sweep
  local report =
    select(2, hogline.simulateShot({}, given, { ice = ice, lines = false, path = 0.1 }))
  local isHit, target = hands.kind(now.hands, shot.speed) == "hit", report.path[#report.path]
  for _, sample in ipairs(isHit and report.path or {}) do
    if sample.x <= 0 then target = sample end
  end
  local how = { ice = ice, lines = false, turn = shot.turn, sweep = now.hands.sweep }
  how.speed = isHit and shot.speed or nil
  local aimed = target.x > hogline.SHEET.hogLine and hogline.aim(target, how) or shot
  return turn.shot(now, aimed.speed, aimed.broom, shot.turn)
end

---Hard, and down whichever side is clear: for a blank, or to leave a good house alone.
---@param now champion.Turn
---@return hogline.Shot
function ideas.throwThrough(now)
  local hit, side = now.hands.hits[1], 0
  for _, stone in ipairs(now.view.stones) do
    if math.abs(stone.y) > math.abs(side) then side = stone.y end
  end
  local away = side > 0 and -1 or 1
  local reaches, broom = hit.sight(0, 1.9 * away, -away)
  return reaches and turn.shot(now, hit.speed, broom, -away)
    or turn.shot(now, hit.speed, 2 * away, away)
end

return ideas
