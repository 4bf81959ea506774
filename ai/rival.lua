-- The rival reads the house and the scoreboard, picks a plan, and plays out 108 shots that fit it before
-- calling one. Each is thrown many times, with its misses and its sweepers.
local hogline = require("hogline")
local skip = require("skip")

local CANDIDATES = 108
local GOLDEN_ANGLE = 2.4
local TURNS = { 1, -1 }
-- Its style. The teams in a bonspiel differ in these.
local KNOBS = {
  hits = { 0, min = -1, max = 1, help = "From drawing whenever it can, to clearing all it can." },
  bold = { 0, min = 0, max = 1, help = "How far it calls as if it never missed." },
}

---A view that a test makes may have no knobs set.
---@param view hogline.View
---@param name string
---@return number
local function knob(view, name) return view.knobs[name] or KNOBS[name][1] end

---@param view hogline.View
---@return boolean whether it needs stones in play, to steal or to score two
local function isAttacking(view)
  if knob(view, "bold") >= 0.5 then return true end
  if knob(view, "hits") >= 0.5 then return false end
  if skip.lead(view) ~= 0 then return skip.lead(view) < 0 end
  return view.hammer ~= view.team or view.endNumber < view.ends
end

---What matters about the house after this stone, in points.
---@param view hogline.View
---@return table<string, number>
local function priorities(view)
  local hasHammer = view.hammer == view.team
  local endsToCome = view.ends - view.endNumber
  if hasHammer and view.stonesLeft == 1 then
    -- A blank is better than one point, if that brings the hammer round for the last end.
    local keepsHammer = endsToCome > 0 and endsToCome % 2 == 1 and not view.blankLosesHammer
    return { ourCount = 1, theirCount = -1, our1Counts = keepsHammer and -1.2 or 0.5 }
  end
  local worth = { their1Counts = skip.lies(view) < 0 and -1 or 0 }
  for feature, points in pairs({ Count = 0.4, InHouse = 0.4, Closeness = 0.4, Covered = 0.5 }) do
    worth["our" .. feature], worth["their" .. feature] = points, -points
  end
  -- Early on, a guard is cover for later: in the middle to steal, and at the side to score two.
  local cover = hasHammer and "ourCornerGuards" or "ourCentreGuards"
  if not isAttacking(view) then
    worth.theirGuards, worth.ourGuards = -0.4, -0.2
  elseif view.stonesLeft >= 4 and #skip.guards(view) < view.stonesLeft // 4 then
    worth[cover] = 1.9
  elseif view.stonesLeft >= 3 and #skip.guards(view) < 3 then
    worth[cover] = 1.6 * knob(view, "bold")
  end
  worth.theirInHouse = worth.theirInHouse - 0.8 * knob(view, "hits")
  worth.theirGuards = (worth.theirGuards or 0) - 1.8 * math.max(knob(view, "hits"), 0)
  return worth
end

---Adds 42 hits. The surest come first, because the first of equals is the one called.
---@param view hogline.View
---@param shots hogline.Shot[]
---@param stone hogline.Stone
local function addTakeouts(view, shots, stone)
  -- Hack weight is for curling around a guard. In the open, it is a risk for nothing.
  local named = hogline.weights(view.ice)
  local soft = skip.isCovered(view, stone) and named.hack or (named.hack + named.normal) / 2
  for _, offset in ipairs({ 0, 0.04, -0.04, 0.08, -0.08, 0.13, -0.13 }) do
    for _, weight in ipairs({ "normal", "peel", soft }) do
      for _, turn in ipairs(TURNS) do
        shots[#shots + 1] =
          skip.takeout(view, stone, { turn = turn, weight = weight, offset = offset })
      end
    end
  end
end

---Adds guards, and draws around those that are up.
---@param view hogline.View
---@param shots hogline.Shot[]
local function addCover(view, shots)
  for _, turn in ipairs(TURNS) do
    local how = { turn = turn }
    for _, y in ipairs({ 0, 0.9, -0.9 }) do
      shots[#shots + 1] = skip.guard(view, { x = 0, y = y }, how)
    end
    shots[#shots + 1] = skip.ours(view)[1] and skip.guard(view, skip.ours(view)[1], how)
    for _, guard in ipairs(skip.guards(view)) do
      shots[#shots + 1] = skip.comeAround(view, guard, how)
    end
  end
end

---Adds what a cautious team would not look at: raises, and hits on every stone in front.
---@param view hogline.View
---@param shots hogline.Shot[]
local function addGambles(view, shots)
  for i, guard in ipairs(skip.guards(view)) do
    if i <= 2 then
      for step = -5, 5 do
        shots[#shots + 1] = skip.takeout(view, guard, { offset = 0.02 * step })
      end
    end
    if guard.team == view.team then shots[#shots + 1] = skip.raise(view, guard) end
  end
end

---@param view hogline.View
---@return hogline.Stone? the one to think of hitting
local function target(view)
  local hits = knob(view, "hits")
  if hits <= -0.5 and view.stonesLeft > 1 then return nil end
  -- Their shot rock must go. Otherwise, when behind it only draws: points need stones in the house.
  if skip.lies(view) < 0 then return skip.shotRock(view) end
  if skip.lead(view) >= 0 or hits >= 0.5 then
    return skip.theirs(view)[1] or skip.guards(view)[1]
  end
end

---Fills the rest of the list with draws, spiralling out from the button.
---@param view hogline.View
---@param shots hogline.Shot[]
local function addDraws(view, shots)
  local count = CANDIDATES - #shots
  for i = 0, count - 1 do
    local spot = i // 2
    local reach = 1.5 * (2 * spot / count) ^ 0.75
    local angle = spot * GOLDEN_ANGLE
    local point = { x = reach * math.cos(angle), y = reach * math.sin(angle) }
    shots[#shots + 1] = skip.draw(view, point, { turn = TURNS[i % 2 + 1] })
  end
end

---@param view hogline.View
---@return hogline.Shot
local function chooseShot(view)
  local shots = {}
  local stone = target(view)
  if stone then addTakeouts(view, shots, stone) end
  if knob(view, "bold") > 0 then addGambles(view, shots) end
  if knob(view, "hits") < 0 then shots[#shots + 1] = skip.freeze(view, skip.theirs(view)[1]) end
  addCover(view, shots)
  local through = { speed = hogline.weights(view.ice).peel, broom = 2.1, turn = 0 }
  through.call = skip.name(view, through)
  shots[#shots + 1] = through
  addDraws(view, shots)
  for i, shot in ipairs(shots) do
    shots[i] = skip.swept(view, shot)
  end
  local nerve = 1 - 0.85 * knob(view, "bold")
  view.error = { speed = nerve * view.error.speed, broom = nerve * view.error.broom }
  local best = skip.best(view, shots, hogline.network({ { weights = priorities(view) } }))
  -- Its sweepers may have made it another shot.
  best.call = skip.name(view, best)
  return best
end

return {
  knobs = KNOBS,
  chooseShot = chooseShot,
  sweep = skip.sweep,
  chooseOption = skip.chooseOption,
}
