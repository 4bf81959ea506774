-- What shots are worth, given that none is thrown exactly as called. All of it runs in batches.
local hogline = require("hogline")
local house = require("skip.house")
local slips = require("skip.slips")
local sweeper = require("skip.sweeper")

local SHEET = hogline.SHEET

local values = {}

---@alias skip.Judge hogline.Judge|fun(view: hogline.View, stones: hogline.Stone[]): number

local THROWS, ODDS_SAMPLES = 233, 200
local EXACT = { speed = 0, broom = 0 }

local latest = {}

---@param view hogline.View
---@return hogline.Slip[]
local function slipsFor(view)
  local error = view.error
  if latest.speed ~= error.speed or latest.broom ~= error.broom then
    latest =
      { speed = error.speed, broom = error.broom, slips = slips.spread(error, THROWS, view.level) }
  end
  return latest.slips
end

---@param called any what is not a number is left for the engine to name
---@param slip number
---@param min number
---@param max number
---@return number
local function slipped(called, slip, min, max)
  if type(called) ~= "number" or called ~= called then return called end
  return math.max(min, math.min(called + slip, max))
end

---@param view hogline.View
---@param shot hogline.Shot
---@param slip hogline.Slip
---@return hogline.Shot
local function thrown(view, shot, slip)
  return {
    team = view.team,
    speed = slipped(shot.speed, slip.speed, 0, SHEET.topSpeed),
    broom = slipped(shot.broom, slip.broom, -SHEET.widestBroom, SHEET.widestBroom),
    turn = shot.turn,
    sweep = shot.sweep,
  }
end

---@param view hogline.View
---@param shots hogline.Shot[]
---@return hogline.Shot[]
local function exactly(view, shots)
  local throws = {}
  for i, shot in ipairs(shots) do
    throws[i] = thrown(view, shot, EXACT)
  end
  return throws
end

---@param view hogline.View
---@param options table gains the view's
---@return table options
local function withRules(view, options)
  for name, value in pairs(view.options) do
    options[name] = value
  end
  return options
end

---An opponent that looks ahead may have made up a view, and left out a guard that it lists.
---@param view hogline.View
---@return integer[]
local function centreGuards(view)
  local ids = {}
  for _, id in ipairs(view.noTick or {}) do
    for index, stone in ipairs(view.stones) do
      if (stone.id or index) == id then table.insert(ids, id) end
    end
  end
  return ids
end

---How the count would stand after each of these shots, over many throws with the view's error.
---@param view hogline.View
---@param shots hogline.Shot[]
---@param samples? integer
---@return hogline.Odds
function values.odds(view, shots, samples)
  local options = withRules(view, { error = view.error, samples = samples or ODDS_SAMPLES })
  return hogline.simulateOdds(view.stones, exactly(view, shots), options)
end

---@param view hogline.View
---@param shots hogline.Shot[]
---@return hogline.Shot[] those that keep the guard rules when they are thrown exactly
function values.legal(view, shots)
  if #(view.options.protect or {}) == 0 then return shots end
  local options, legal = withRules(view, { noTick = centreGuards(view) }), {}
  local results = hogline.simulateMany(view.stones, exactly(view, shots), options)
  for i, shot in ipairs(shots) do
    if not results:foul(i) then table.insert(legal, shot) end
  end
  return legal
end

---@param view hogline.View
---@param shot hogline.Shot
---@param misses hogline.Slip[]
---@param judge function
---@return number
local function byFunction(view, shot, misses, judge)
  local throws, total = {}, 0
  for i, slip in ipairs(misses) do
    throws[i] = thrown(view, shot, slip)
  end
  local options = withRules(view, { noTick = centreGuards(view) })
  local results = hogline.simulateMany(view.stones, throws, options)
  for i = 1, #results do
    local worth = judge(view, results:stones(i))
    if type(worth) ~= "number" or worth ~= worth then
      error("the judge must return a number, but returned " .. tostring(worth), 0)
    end
    total = total + worth
  end
  return total / #results
end

---A policy in a batch sees the stone as it really is. Where sweepers have to judge, a draw is thrown
---instead with the sweeping that it counts on, and with what they would leave of each miss.
---@param view hogline.View
---@param shots hogline.Shot[]
---@return { shots: hogline.Shot[], places: integer[], slips: hogline.Slip[] }[]
local function grouped(view, shots)
  local plain, judged =
    { shots = {}, places = {}, slips = slipsFor(view) }, { shots = {}, places = {} }
  local windows, reach
  if view.level and view.level.weightDoubt > 0 then
    windows, reach = sweeper.planned(view)
  end
  for place, shot in ipairs(exactly(view, shots)) do
    local run = windows and type(shot.sweep) == "table" and shot.sweep.run
    local group = run and run > view.ice:runOut(shot.speed) + 0.01 and judged or plain
    shot.sweep = group == judged and windows or shot.sweep
    group.shots[#group.shots + 1], group.places[#group.places + 1] = shot, place
  end
  if not judged.shots[1] then return { plain } end
  local doubt = slips.doubt(view.ice, view.level)
  judged.slips =
    slips.mend(slips.spread(view.error, THROWS, view.level), { speed = reach, broom = 0 }, doubt, 1)
  return { plain, judged }
end

---What each shot is worth on average, with the view's error.
---@param view hogline.View
---@param shots hogline.Shot[]
---@param judge? skip.Judge `skip.worth`, if left out
---@return number[]
function values.ofEach(view, shots, judge)
  judge = judge or house.worthAsNetwork(view)
  if type(judge) == "table" and not (judge.network or getmetatable(judge)) then
    error(
      "a judge is a function, or weights made into one by hogline.network({ { weights = ... } })",
      0
    )
  end
  local list, isNetwork = {}, type(judge) == "userdata" or type(judge) == "table" and judge.network
  for _, group in ipairs(grouped(view, shots)) do
    local options =
      withRules(view, { judge = judge, slips = group.slips, noTick = centreGuards(view) })
    local odds = isNetwork and hogline.simulateOdds(view.stones, group.shots, options)
    for i, shot in ipairs(group.shots) do
      list[group.places[i]] = odds and odds:value(i)
        or byFunction(view, shot, group.slips, judge --[[@as function]])
    end
  end
  return list
end

---@param view hogline.View
---@param shot hogline.Shot
---@param judge? skip.Judge
---@return number
function values.of(view, shot, judge)
  if type(shot) ~= "table" then error("skip.value takes a shot, but got " .. tostring(shot), 0) end
  return values.ofEach(view, { shot }, judge)[1]
end

return values
