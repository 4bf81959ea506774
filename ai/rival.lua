-- The rival reads the house, picks a plan, and plays out 108 shots that fit it before calling one.
-- Each is thrown many times, with its misses and its sweepers.
local hogline = require("hogline")
local skip = require("skip")

local CANDIDATES = 108
local TURNS = { 1, -1 }
-- In points. What getting rid of their shot rock is worth, beyond the position it leaves.
local CLEARING_BONUS = 1

---Fills the rest of the list with draws, spiralling out from the button.
---@param view hogline.View
---@param shots hogline.Shot[]
local function addDraws(view, shots)
  local spots, goldenAngle = (CANDIDATES - #shots) // #TURNS, 2.4
  for spot = 0, spots - 1 do
    local reach = 1.5 * (spot / spots) ^ 0.75
    local point =
      { x = reach * math.cos(spot * goldenAngle), y = reach * math.sin(spot * goldenAngle) }
    for _, turn in ipairs(TURNS) do
      shots[#shots + 1] = skip.draw(view, point, { turn = turn })
    end
  end
end

---Adds 42 hits. The surest come first, because the first of equals is the one called.
---@param view hogline.View
---@param shots hogline.Shot[]
---@param stone hogline.Stone
local function addTakeouts(view, shots, stone)
  for _, offset in ipairs({ 0, 0.04, -0.04, 0.08, -0.08, 0.13, -0.13 }) do
    for _, weight in ipairs({ "normal", "peel", "hack" }) do
      for _, turn in ipairs(TURNS) do
        shots[#shots + 1] =
          skip.takeout(view, stone, { turn = turn, weight = weight, offset = offset })
      end
    end
  end
end

---@param view hogline.View
---@return hogline.Shot[] candidates
---@return hogline.Stone? mustGo
local function plan(view)
  local shots, lying, theirBest = {}, skip.lies(view), skip.theirs(view)[1]
  if lying < 0 then
    -- They lie shot: take it out. The draws are for when it is too well buried.
    addTakeouts(view, shots, theirBest)
  elseif skip.lead(view) >= 0 then
    -- Level or ahead: protect what we have, or clear away their next best.
    if theirBest then addTakeouts(view, shots, theirBest) end
    for _, turn in ipairs(lying > 0 and TURNS or {}) do
      shots[#shots + 1] = skip.guard(view, skip.shotRock(view), { turn = turn })
    end
  end
  -- When behind, that leaves only draws: points need stones in the house.
  addDraws(view, shots)
  return shots, lying < 0 and theirBest or nil
end

---@param view hogline.View
---@param shots hogline.Shot[] each with a `value`
---@param stone hogline.Stone
local function rewardClearing(view, shots, stone)
  local id = stone.id
  for index, each in ipairs(view.stones) do
    if each == stone then id = id or index end
  end
  -- With the last stone only the count matters, and the takeout merely breaks a near tie.
  local bonus = CLEARING_BONUS * (view.stonesLeft == 1 and view.hammer == view.team and 0.5 or 1)
  local results = hogline.simulateMany(view.stones, shots, view.options)
  for i, shot in ipairs(shots) do
    local stays = false
    for _, each in ipairs(results:stones(i)) do
      stays = stays or each.id == id
    end
    shot.value = shot.value + (stays and 0 or bonus)
  end
end

---@param view hogline.View
---@return hogline.Shot
local function chooseShot(view)
  local shots, mustGo = plan(view)
  for i, shot in ipairs(shots) do
    shots[i] = skip.swept(view, shot)
  end
  local valued = skip.best(view, shots).considered --[[@as hogline.Shot[] ]]
  if mustGo then rewardClearing(view, valued, mustGo) end
  return skip.highest(valued)
end

return { chooseShot = chooseShot, sweep = skip.sweep, chooseOption = skip.chooseOption }
