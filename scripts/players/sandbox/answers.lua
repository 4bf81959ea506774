-- In the opponent's process: puts the game's questions to the opponent, and checks what it says.
local hogline = require("hogline")
local ices = require("match.ices")

local answers = {}

local SWEEP_ASKS_PER_SECOND = 4
local MOST_CONSIDERED = 400
local HOOKS = { chooseshot = "chooseShot", sweep = "sweep", letstand = "letStand" }

---@class Opponent
---@field chooseShot fun(view: hogline.View): hogline.Shot|{ concede: true }
---@field letStand? fun(view: hogline.View, after: hogline.Stone[]): any
---@field sweep? fun(stone: hogline.SlidingStone, t: number, view: hogline.View): any

---What is kept from a call to its sweeping.
---@class Session
---@field path string
---@field opponent Opponent
---@field knobs? hogline.Knobs
---@field view? hogline.View
---@field facts? table

---Blames the line where one of the opponent's functions begins.
---@param session Session
---@param culprit function
---@param problem string
local function blame(session, culprit, problem)
  local info = debug.getinfo(culprit, "S")
  local own = info.source:sub(1, 2) == "=/"
  error(
    ("%s:%d: %s"):format(
      own and info.source:sub(2) or session.path,
      own and info.linedefined or 1,
      problem
    ),
    0
  )
end

---@param path string
---@param opponent any what the file returned
---@return Session
function answers.begin(path, opponent)
  for key in pairs(type(opponent) == "table" and opponent or {}) do
    local meant = type(key) == "string" and HOOKS[key:lower():gsub("_", "")]
    if meant and meant ~= key and opponent[meant] == nil then
      error(('%s:1: the game never calls "%s" (did you mean "%s"?)'):format(path, key, meant), 0)
    end
  end
  if type(opponent) ~= "table" or type(opponent.chooseShot) ~= "function" then
    error(
      path .. ":1: an opponent must end with `return { chooseShot = function(view) ... end }`",
      0
    )
  end
  for _, name in ipairs({ "sweep", "letStand" }) do
    if opponent[name] ~= nil and type(opponent[name]) ~= "function" then
      error(("%s:1: an opponent's %s must be a function, or left out"):format(path, name), 0)
    end
  end
  return { path = path, opponent = opponent }
end

---@param value any
---@return any
local function copy(value)
  if type(value) ~= "table" then return value end
  local result = {}
  for key, item in pairs(value) do
    result[key] = copy(item)
  end
  return result
end

---@param session Session
---@return hogline.View
local function newView(session)
  local view = copy(session.facts)
  view.ice, view.knobs = ices.build(session.knobs), nil
  view.options.ice = view.ice
  for _, stone in ipairs(view.stones) do
    stone.x, stone.y = stone.x + 0.0, stone.y + 0.0
  end
  return view
end

---@param plan any
---@return boolean
local function isShortPlan(plan)
  local window = type(plan) == "table" and #plan == 1 and plan[1]
  return type(window) == "table" and type(window[1]) == "number" and type(window[2]) == "number"
end

---@param considered any
---@return table[]
local function summarise(considered)
  local list = {}
  for i = 1, type(considered) == "table" and math.min(#considered, MOST_CONSIDERED) or 0 do
    local shot = type(considered[i]) == "table" and considered[i] or {}
    local numbers = {}
    for _, field in ipairs({ "speed", "broom", "turn", "value" }) do
      numbers[field] = type(shot[field]) == "number" and shot[field] or nil
    end
    numbers.call = type(shot.call) == "string" and shot.call:sub(1, 400) or nil
    -- JSON has no table that is both a list and has a `unit`.
    if isShortPlan(shot.sweep) then
      numbers.sweep, numbers.inMetres =
        { { shot.sweep[1][1], shot.sweep[1][2] } }, shot.sweep.unit == "metres"
    end
    list[i] = numbers
  end
  return list
end

---@param session Session
---@param request table
---@return hogline.View
local function lookAt(session, request)
  session.facts = request.view
  if not (session.knobs and ices.same(session.knobs, request.view.knobs)) then
    session.knobs = request.view.knobs
  end
  math.randomseed(request.seed)
  return newView(session)
end

---After the other team has ticked a centre guard.
---@param session Session
---@param request table
---@return table
function answers.letStand(session, request)
  local view, letStand = lookAt(session, request), session.opponent.letStand
  return { letStand = letStand ~= nil and letStand(view, request.after) and true or false }
end

---@param session Session
---@param request table
---@return table
function answers.choose(session, request)
  local chooseShot, view = session.opponent.chooseShot, lookAt(session, request)
  local shot = request.required or chooseShot(view)
  if type(shot) ~= "table" then
    blame(
      session,
      chooseShot,
      "chooseShot must return a shot like { speed = 2.5, broom = -0.8, turn = 1 }, but returned "
        .. (shot == nil and "nothing" or "a " .. type(shot))
    )
  end
  if shot.concede == true then return { concede = true } end
  view.shot, session.view = setmetatable({ team = request.view.team }, { __index = shot }), view
  for key, value in pairs(shot) do
    if key ~= "team" and key ~= "id" then view.shot[key] = value end
  end
  local ok, problem = pcall(
    hogline.simulateShot,
    {},
    view.shot,
    { ice = ices.build(session.knobs) }
  )
  if not ok then
    blame(session, chooseShot, "chooseShot returned a bad shot: " .. tostring(problem))
  end
  return {
    speed = shot.speed,
    broom = shot.broom,
    turn = shot.turn,
    call = type(shot.call) == "string" and shot.call:sub(1, 400) or nil,
    considered = request.explain and summarise(shot.considered) or nil,
  }
end

---@param session Session
---@return hogline.SweepPlan?
local function sweepPlan(session)
  local view, sweep = session.view, session.opponent.sweep
  assert(view, "asked to sweep before any call")
  if view.shot.sweep or not sweep then return view.shot.sweep end
  local asked, sweeping = 0, false
  return function(stone, t)
    if t * SWEEP_ASKS_PER_SECOND >= asked and stone.sweepLeft > 0 then
      asked, sweeping = math.floor(t * SWEEP_ASKS_PER_SECOND) + 1, sweep(stone, t, view)
    end
    return sweeping
  end
end

---Plays the stone that was really thrown, and returns when the opponent had it swept.
---@param session Session
---@param request table
---@return table
function answers.sweep(session, request)
  local view = newView(session)
  request.shot.sweep = sweepPlan(session)
  local _, report = hogline.simulateShot(view.stones, request.shot, view.options)
  return { windows = report.sweep }
end

---The same call, thrown in several ways.
---@param session Session
---@param request table
---@return table
function answers.sweepEach(session, request)
  local each = {}
  for i, shot in ipairs(request.shots) do
    each[i] = answers.sweep(session, { shot = shot })
  end
  return { each = each }
end

return answers
