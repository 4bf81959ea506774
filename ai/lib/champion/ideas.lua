-- Shots worth a closer look: draws to the places a skip thinks of, another's ideas, and throwing through.
local decision = require("search.decision")
local hogline = require("hogline")
local search = require("search.init")
local trials = require("search.trials")

local DIAMETER = 2 * hogline.SHEET.stoneRadius
-- Down the middle, then on each side: the button and around it, the wings, and guards.
local CENTRE_SPOTS = { 0, -0.5, -1.1, 0.4, -2.6, -3.6, -4.8 }
local SIDE_SPOTS =
  { { 0, 0.3 }, { -0.35, 0.55 }, { 0, 0.9 }, { -0.3, 1.35 }, { -2.6, 0.9 }, { -3.6, 1.1 } }
-- Metres from the tee: tight and long guards on a stone, and the shallowest and deepest that one is buried.
local GUARDS = { -2.7, -4.4 }
local BURIED = { -0.9, -0.1 }

local ideas = {}

local tried = trials.new()

---Adds the draw to a spot with each turn, where there is one.
---@param sight champion.Sight
---@param x number
---@param y number
local function try(sight, x, y)
  for turn = 1, -1, -2 do
    local speed, broom = sight(x, y, turn)
    if speed then
      local count = tried.count + 1
      tried.count = count
      tried.speeds[count] = speed
      tried.brooms[count] = broom
      tried.turns[count] = turn
    end
  end
end

---@param now champion.Situation
---@param count integer
---@return hogline.Shot[] the best so many, each with the `value` of a perfect throw
function ideas.draws(now, count)
  local sight = now.hands.drawSight
  tried.count = 0
  for _, x in ipairs(CENTRE_SPOTS) do
    try(sight, x, 0)
  end
  for _, spot in ipairs(SIDE_SPOTS) do
    try(sight, spot[1], spot[2])
    try(sight, spot[1], -spot[2])
  end
  for _, stone in ipairs(now.view.stones) do
    -- Behind it, against it, tapping it back, and guarding it.
    for _, x in ipairs(BURIED) do
      if stone.x < x - 1 then try(sight, x, stone.y) end
    end
    if hogline.inHouse(stone) then
      try(sight, stone.x - DIAMETER - 0.02, stone.y)
      try(sight, stone.x + 0.2, stone.y)
      for _, x in ipairs(GUARDS) do
        try(sight, x, stone.y)
      end
    end
  end
  local guardSpeed = sight(GUARDS[1] + 0.5, 0, 1) or 0
  local values = trials.play(tried, now)
  local shots = {}
  local guards = 0
  for _, index in ipairs(search.ranked(values, 4 * count)) do
    -- A perfect throw flatters a draw more than a guard, so the best guard is always looked at.
    local isGuard = tried.speeds[index] < guardSpeed
    if #shots < count or isGuard and guards == 0 then
      shots[#shots + 1] = trials.shot(tried, now, index, values[index])
      if isGuard then guards = guards + 1 end
    end
  end
  return shots
end

---Another's shot, thrown so that it goes to the same place with our sweeping in it.
---@param now champion.Situation
---@param shot hogline.Shot
---@param sweep? hogline.Windows instead of that
---@return hogline.Shot
function ideas.adopted(now, shot, sweep)
  local ice = now.view.ice
  local given = decision.copy(now, shot, shot.sweep or {})
  local _, report = hogline.simulateShot({}, given, { ice = ice, lines = false, path = 0.1 })
  local target = report.path[#report.path]
  local how = { ice = ice, lines = false, turn = shot.turn, sweep = sweep or now.hands.sweep }
  if shot.speed >= now.hands.hitSpeed then
    how.speed = given.speed
    for _, sample in ipairs(report.path) do
      if sample.x <= 0 then target = sample end
    end
  end
  local aimed = target.x > hogline.SHEET.hogLine and hogline.aim(target, how) or shot
  return decision.shot(now, aimed.speed, aimed.broom, shot.turn, sweep)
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
