-- Shots worth a closer look: draws to the places a skip thinks of, and the best lines for a hit.
local hands = require("champion.hands")
local hogline = require("hogline")
local turn = require("champion.turn")

local DIAMETER = 2 * hogline.SHEET.stoneRadius
local TURNS = { 1, -1 }
-- Down the middle, then on each side: the button and around it, the wings, and guards.
local CENTRE_SPOTS = { 0, -0.5, -1.1, 0.4, -2.5, -3.8 }
local SIDE_SPOTS = { { 0, 0.3 }, { -0.35, 0.55 }, { 0, 0.9 }, { -0.3, 1.35 }, { -2.7, 0.9 } }
-- Metres of run past the tee: a tap back.
local TAP = 1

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
  local shots, how = {}, { ice = now.view.ice, sweep = now.hands.sweep }
  for _, spot in ipairs(spots(now.view.stones)) do
    for _, each in ipairs(TURNS) do
      how.turn = each
      local shot = hogline.aim({ x = spot[1], y = spot[2] }, how)
      if shot then
        shot.value = turn.worth(now, (turn.play(now, shot)))
        shots[#shots + 1] = shot
      end
    end
  end
  return shots
end

---Throws one weight and turn down every line that meets a stone, `step` metres of broom apart.
---@param now champion.Turn
---@param how table as hogline.aim takes
---@param step number
---@return table<integer, number> worth by line
---@return integer first
---@return integer last
local function scan(now, how, step)
  local worth, first, last, shot =
    {}, math.maxinteger, math.mininteger, { speed = how.speed, turn = how.turn }
  for _, stone in ipairs(now.view.stones) do
    local onIt = hogline.aim(stone, how)
    local from = onIt and math.ceil((onIt.broom - DIAMETER) / step) or 0
    for line = from, onIt and math.floor((onIt.broom + DIAMETER) / step) or -1 do
      shot.broom, first, last = line * step, math.min(first, line), math.max(last, line)
      worth[line] = worth[line] or turn.worth(now, (turn.play(now, shot)))
    end
  end
  return worth, first, last
end

---A miss is only a throw down a neighbouring line, so the scan already holds what it costs.
---@param now champion.Turn
---@param how table
---@param step number
---@param shots hogline.Shot[] gains each line that is better than those beside it
local function addBestLines(now, how, step, shots)
  local worth, first, last = scan(now, how, step)
  local slips, blurred = hands.slips(8), {}
  for _, slip in ipairs(slips) do
    local shift = select(2, hands.miss(now.hands, how.speed, 0, slip.wide)) / step
    local whole, part = math.floor(shift), shift % 1
    for line = first, last do
      local near, far = worth[line + whole] or now.wasted, worth[line + whole + 1] or now.wasted
      blurred[line] = (blurred[line] or 0) + (near + part * (far - near)) / #slips
    end
  end
  for line = first, last do
    local value = blurred[line]
    if worth[line] and value > (blurred[line - 1] or -1) and value >= (blurred[line + 1] or -1) then
      shots[#shots + 1] = { speed = how.speed, broom = line * step, turn = how.turn, value = value }
    end
  end
end

---@param now champion.Turn
---@param step number metres of broom between the lines that are tried
---@return hogline.Shot[] each with its `value`, allowing for a miss
function ideas.hits(now, step)
  local ice, shots = now.view.ice, {}
  local weights, top = hogline.weights(ice), ice:runOut(hogline.SHEET.topSpeed)
  local tap = ice:weightFor(math.min(ice.length + TAP, top))
  for _, speed in ipairs({ weights.normal, weights.peel, weights.hack, tap }) do
    for _, each in ipairs(TURNS) do
      addBestLines(
        now,
        { ice = ice, speed = speed, turn = each, sweep = now.hands.sweep },
        step,
        shots
      )
    end
  end
  return shots
end

---Hard, and down whichever side is clear: for a blank, or to leave a good house alone.
---@param now champion.Turn
---@return hogline.Shot
function ideas.throwThrough(now)
  local speed, side = hogline.weights(now.view.ice).normal, 0
  for _, stone in ipairs(now.view.stones) do
    if math.abs(stone.y) > math.abs(side) then side = stone.y end
  end
  local away = side > 0 and -1 or 1
  local how = { ice = now.view.ice, speed = speed, turn = -away, sweep = now.hands.sweep }
  local shot = hogline.aim({ x = 0, y = 1.9 * away }, how)
    or { speed = speed, broom = 2 * away, turn = away }
  shot.value = now.wasted
  return shot
end

return ideas
