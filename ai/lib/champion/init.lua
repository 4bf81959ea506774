-- What the skip library offers of the champion. docs/ladder.md explains its parts.
local brooms = require("champion.brooms")
local core = require("hogline.core")
local hogline = require("hogline")
local house = require("skip.house")
local judging = require("champion.judging")
local names = require("curling.names")
local prospects = require("champion.prospects")
local search = require("champion.search")
local situation = require("champion.situation")
local turn = require("champion.turn")

local champion = {}

---@class skip.Style
---@field worth? fun(points: integer, chance: number): number of finishing the end with so many, in place of that chance of winning
---@field bonus? fun(stones: hogline.Stone[], shot: hogline.Shot): number added for the house that a perfect throw leaves
---@field shots? table<integer, hogline.Shot|false> to consider as well as its own ideas
---@field quick? boolean

---@param name string
---@param given? function
---@return function? that refuses to return anything but a number
local function numeric(name, given)
  if given ~= nil and type(given) ~= "function" then error(name .. " must be a function", 0) end
  return given
    and function(...)
      local value = given(...)
      if type(value) == "number" and math.abs(value) < math.huge then return value end
      error(("%s must return a number, but returned %s"):format(name, tostring(value)), 0)
    end
end

---The call with the best chance of winning the game, allowing for our own misses.
---@param view hogline.View
---@param style? skip.Style
---@return hogline.Shot
function champion.search(view, style)
  local ok, problem = pcall(core.checkOptions, style, { "worth", "bonus", "shots", "quick" })
  if not ok then error(tostring(problem):gsub("^options", "`style`"), 0) end
  style = style or {}
  if style.shots and (type(style.shots) ~= "table" or rawget(style.shots, "speed")) then
    error("style.shots must be a list of shots, as in { shotA, shotB }", 0)
  end
  local now = situation.turn(view, numeric("style.worth", style.worth))
  now.bonus, now.offered = numeric("style.bonus", style.bonus), style.shots
  local finalists, shortlist = search.run(now, style.quick and search.QUICK or search.FULL)
  local considered =
    table.move(shortlist, 1, #shortlist, #finalists + 1, { table.unpack(finalists) })
  local weakest = finalists[#finalists].value
  for i, shot in ipairs(considered) do
    -- The rest had fewer throws, which can flatter them.
    local value = i > #finalists and math.min(shot.value, weakest) or shot.value
    shot.call, shot.value = names.call(view, shot), turn.chance(now, value)
  end
  -- The call has no sweeping plan of its own, so the sweepers are free to make one.
  local best = considered[1]
  return {
    team = view.team,
    speed = best.speed,
    broom = best.broom,
    turn = best.turn,
    call = best.call,
    considered = considered,
  }
end

---Our chance of winning the game: as things stand, or once our stone has left these stones.
---@param view hogline.View
---@param stones? hogline.Stone[]
---@return number
function champion.winChance(view, stones)
  if not stones then return situation.chance(view) end
  return (hogline.judge(stones, view.team, situation.judge(view), view.ice))
end

champion.winJudge = situation.judge
champion.inputs = situation.inputs
champion.winChances = prospects.of

local throwing, plan, sweepers

---@param stone hogline.SlidingStone
---@param t number
---@param view hogline.View
---@return boolean
function champion.sweepToWin(stone, t, view)
  if t == 0 then
    throwing, sweepers = situation.turn(view), { windows = {} }
    throwing.judge = view.isLastStoneDraw and brooms.CLOSENESS or throwing.judge
    plan = not stone.doubt and brooms.plan(throwing, stone, view.shot.turn)
  end
  if plan then return brooms.areDown(plan, t) end
  return judging.areDown(sweepers, throwing, stone, t)
end

---A power play is kept until the time for it has come, since the network sees only this end.
---@param view hogline.View
---@param question hogline.Question
---@return hogline.Choice
function champion.chooseToWin(view, question)
  local best, most = house.chooseOption(view, question), -1
  if best.name:find("^powerPlay") then return best end
  for _, choice in ipairs(question.choices) do
    local chance = situation.chanceAfter(view, choice)
    if chance > most and not choice.name:find("^powerPlay") then
      best, most = choice, chance
    end
  end
  return best
end

return champion
