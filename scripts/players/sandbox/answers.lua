-- In the opponent's process: puts the game's questions to the opponent, and checks what it says.
local errors = require("base.errors")
local facts = require("players.facts")
local fail = require("base.errors").fail
local files = require("base.files")
local hogline = require("hogline")
local loader = require("players.sandbox.loader")
local sandbox = require("base.sandbox")
local shape = require("base.shape")
local source = require("base.source")
local sweeping = require("players.sandbox.sweeping")
local tables = require("base.tables")

local answers = {}

local MOST_CONSIDERED = 400
local HOOKS = {
  chooseshot = "chooseShot",
  sweep = "sweep",
  chooseoption = "chooseOption",
}

---@class Opponent
---@field chooseShot fun(view: hogline.View): hogline.Shot|{ concede: true }
---@field chooseOption? fun(view: hogline.View, question: hogline.Question): hogline.Choice|string|nil
---@field sweep? fun(stone: hogline.SlidingStone, t: number, view: hogline.View): unknown
---@field knobs? table<string, OpponentKnob>

---What is kept from a call to its sweeping.
---@class Session
---@field path string
---@field opponent Opponent
---@field view? hogline.View
---@field facts? Facts

---@param path string
---@param name string
---@param cause string
local function refuseHook(path, name, cause)
  local line = source.lineOf(files.read(path, sandbox.LARGEST_SCRIPT), name)
  error(errors.new({ file = path, line = line or 1, cause = cause }))
end

---@param path string
---@param opponent unknown what the file returned
local function checkHooks(path, opponent)
  if type(opponent) ~= "table" then opponent = {} end
  for key, value in pairs(opponent) do
    local spelt = type(key) == "string" and key:lower():gsub("_", "")
    local meant = HOOKS[spelt]
    if spelt == "letstand" then refuseHook(path, key, loader.NO_LET_STAND) end
    if meant and opponent[meant] == nil then
      refuseHook(path, key, ('the game never calls "%s" (did you mean "%s"?)'):format(key, meant))
    end
    if meant == key and type(value) ~= "function" then
      fail("an opponent's %s must be a function", key)
    end
  end
  if not opponent.chooseShot then
    fail("an opponent must end with `return { chooseShot = function(view) ... end }`")
  end
  return { path = path, opponent = opponent }
end

---@param path string
---@param opponent Opponent
---@return Session
function answers.begin(path, opponent)
  return errors.within({ file = path, line = 1 }, checkHooks, path, opponent)
end

---@return Answer
function answers.load() return {} end

---Loading has already told the game of its knobs, and no answer is awaited.
function answers.introduce() end

---@param session Session
---@param request Request
---@return hogline.View
local function lookAt(session, request)
  session.facts = request.view
  return facts.open(request.view, session.opponent)
end

---The numbers and the call of a shot, and nothing that JSON could not carry.
---@param shot unknown
---@return Answer
function answers.summary(shot)
  local kept = {}
  if type(shot) ~= "table" then return kept end
  for _, field in ipairs({ "speed", "broom", "turn" }) do
    kept[field] = type(shot[field]) == "number" and shot[field] or nil
  end
  kept.call = type(shot.call) == "string" and shot.call:sub(1, 400) or nil
  local window = type(shot.sweep) == "table" and #shot.sweep == 1 and shot.sweep[1]
  if type(window) == "table" and type(window[1]) == "number" and type(window[2]) == "number" then
    kept.sweep, kept.inMetres = { { window[1], window[2] } }, shot.sweep.unit == "metres"
  end
  return kept
end

---@param choices hogline.Choice[]
---@param said unknown
---@return string name
local function checkChoice(choices, said)
  local name, names = type(said) == "table" and said.name or said or choices[1].name, {}
  for i, choice in ipairs(choices) do
    names[i] = choice.name
  end
  return shape.oneOf(table.unpack(names))(name, "what chooseOption returns")
end

---@param session Session
---@param request Request
---@return Answer
function answers.decide(session, request)
  local view, opponent = lookAt(session, request), session.opponent
  local choices = request.view.question.choices
  if not opponent.chooseOption then return { choice = choices[1].name } end
  local where, said =
    sandbox.placeOf(opponent.chooseOption, session.path), opponent.chooseOption(view, view.question)
  return { choice = errors.within(where, checkChoice, choices, said) }
end

---Where sweepers have to judge, a team that has any throws its last-stone draw light, for them to finish.
---They are told the draw as it is meant to end up.
---@param session Session
---@param view hogline.View
---@param required hogline.Shot
---@return hogline.Shot
local function drawFor(session, view, required)
  local isJudged = view.level.weightDoubt > 0 and session.opponent.sweep
  return isJudged and require("skip").swept(view, required) or required
end

---A draw may be called light. The sweeping meant to finish it is the call's own, or that of its twin
---among the shots that were considered.
---@param shot hogline.Shot
---@param ice hogline.Ice
---@return Answer
local function planned(shot, ice)
  local own, best =
    answers.summary(shot), answers.summary(type(shot.considered) == "table" and shot.considered[1])
  local run = type(shot.sweep) == "table" and shot.sweep.run
  if run then
    local forLength = tables.copy(own, { team = "red", sweep = { run = run } })
    local isValid, _, report = pcall(hogline.simulateShot, {}, forLength, { ice = ice })
    own.sweep = isValid and report.sweep[1] and report.sweep or nil
  end
  local isTwin = best.speed == own.speed and best.broom == own.broom and best.turn == own.turn
  return not own.sweep and isTwin and best or own
end

---@param shot hogline.Shot which the engine has accepted
---@param opponent Opponent
---@return Sweeping
local function sweepingOf(shot, opponent)
  local plan = shot.sweep
  if type(plan) == "table" and (plan.run or plan.through) then
    local through = plan.through and { x = plan.through.x, y = plan.through.y }
    return { run = plan.run, through = through }
  end
  if type(plan) == "table" then return "asPlanned" end
  return (plan or opponent.sweep) and "judged" or "asPlanned"
end

---@param session Session
---@param request Request
---@return Answer
function answers.choose(session, request)
  local chooseShot, view = session.opponent.chooseShot, lookAt(session, request)
  local shot, where =
    request.required and drawFor(session, view, request.required) or chooseShot(view),
    sandbox.placeOf(chooseShot, session.path)
  if type(shot) ~= "table" then
    local wanted = "chooseShot must return a shot like { speed = 2.5, broom = -0.8, turn = 1 }"
    errors.within(
      where,
      errors.fail,
      "%s, but returned %s",
      wanted,
      shot == nil and "nothing" or "a " .. type(shot)
    )
  end
  if shot.concede == true then return { concede = true } end
  local told = request.required or shot
  view.shot =
    setmetatable(tables.copy(told, { team = request.view.team, id = false }), { __index = told })
  session.view = view
  where = tables.copy(where, { lead = "chooseShot returned a bad shot: " })
  errors.within(where, hogline.simulateShot, {}, view.shot, { ice = facts.ice(request.view) })
  view.shot.speed = math.min(view.shot.speed, request.view.topSpeed)
  local answer =
    { speed = shot.speed, broom = shot.broom, turn = shot.turn, call = answers.summary(shot).call }
  answer.planned = planned(shot, facts.ice(request.view))
  answer.sweeping = sweepingOf(view.shot, session.opponent)
  if request.explain and type(shot.considered) == "table" then
    answer.considered = {}
    for i = 1, math.min(#shot.considered, MOST_CONSIDERED) do
      local each = shot.considered[i]
      answer.considered[i] = answers.summary(each)
      -- Read only here, since the champion takes time to work out its values.
      local value = type(each) == "table" and each.value
      answer.considered[i].value = type(value) == "number" and value or nil
    end
  end
  return answer
end

---When the opponent has each throw of its call swept.
---@param session Session
---@param request Request
---@return Answer
function answers.sweep(session, request)
  local view = assert(session.view, "asked to sweep before any call")
  local sweep = session.opponent.sweep
  local sweeper = sweep and function(stone, t) return sweep(stone, t, view) end
  local sweeps = {}
  for i, seen in ipairs(request.shots) do
    sweeps[i] = sweeping.windows(facts.open(session.facts), seen, view.shot.sweep, sweeper)
  end
  return { sweeps = sweeps }
end

return answers
