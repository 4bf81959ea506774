-- The champion: the search and the sweepers, given its ideas, its network and its effort.
--
-- 1. ideas.lua lists draws to the places that a skip thinks of, and hits.lua scans the lines for a hit.
-- 2. The search throws the best of those under error, and refines a few in line and weight.
-- 3. Late in an end, thinking.lua also searches for the other team's replies.
-- 4. network.lua judges each house, and stakes.lua turns the end's score into a chance of winning the game.
-- 5. delivery.lua calls every shot with some sweeping in it, so that the sweepers can mend a miss either way.
local choices = require("champion.choices")
local decision = require("search.decision")
local efforts = require("champion.efforts")
local prospects = require("sweepers.prospects")
local situation = require("champion.situation")
local study = require("champion.study")
local sweepers = require("sweepers.init")
local thinking = require("champion.thinking")

local champion = {}

-- Of the chance of winning. In an end that can move it less, a bonus counts as if it could.
local LEAST_SPAN = 0.05
-- The network's own inputs, before those that tell throwers apart.
local GAME_INPUTS = 15

---@class skip.Style
---@field worth? fun(points: integer, chance: number): number of finishing the end with so many, in place of that chance of winning
---@field bonus? fun(stones: hogline.Stone[], shot: hogline.Shot): number added for the house that a perfect throw leaves
---@field shots? table<integer, hogline.Shot|false> to consider as well as its own ideas
---@field effort? number times the usual thinking
---@field quick? boolean
---@field widestBroom? number metres from the centre line, past which it makes no call

---@param mind champion.Mind
---@param view hogline.View
---@return champion.Situation whose judge gives our chance of winning the game
local function forWinning(mind, view)
  local now = situation.of(mind, view)
  now.judge = situation.judge(now, now.stakes.wins)
  return now
end

---@alias champion.Namer fun(view: hogline.View, shot: hogline.Shot): string

---Gives the call the `value` that `winChances` would, puts each of the others as far below it as the
---search found them, and names them. That takes a fifth as long again as the search, so each waits
---until it is read.
---@param now champion.Situation for winning
---@param call hogline.Shot with the search's values, which run from 0 to 1
---@param span number of the chance of winning, that those stand for
---@param nameOf champion.Namer
local function explain(now, call, span, nameOf)
  local view = now.view
  -- The caller may have changed both by then.
  local asItWas = {
    stones = view.stones,
    team = view.team,
    ice = view.ice,
    options = view.options,
    noTick = view.noTick,
    hammer = view.hammer,
    stonesLeft = view.stonesLeft,
    isLastStoneDraw = view.isLastStoneDraw,
  }
  now.view = setmetatable(asItWas, { __index = view }) --[[@as hogline.View]]
  local thrown = decision.copy(now, call)
  local best = call.value
  local chance
  for _, shot in ipairs({ call, table.unpack(call.considered) }) do
    local behind = span * (best - shot.value)
    local function read(_, key)
      if key == "call" and shot ~= call then return nameOf(now.view, shot) end
      if key ~= "value" then return nil end
      chance = chance or prospects.of(now, { thrown })[1]
      return math.max(chance - behind, 0)
    end
    shot.value = nil
    setmetatable(shot, { __index = read })
  end
end

---@param mind champion.Mind
---@param view hogline.View
---@param style skip.Style
---@param nameOf champion.Namer
---@return hogline.Shot
local function search(mind, view, style, nameOf)
  local now = situation.of(mind, view, style.worth)
  local span = situation.span(now)
  now.bonus = style.bonus
    and function(stones, shot) return style.bonus(stones, shot) / math.max(span, LEAST_SPAN) end
  now.widestBroom = style.widestBroom
  local effort = style.quick and efforts.QUICK or efforts.times(style.effort or 1)
  local call = thinking.call(now, effort, style.shots)
  call.call = nameOf(view, call.considered[1])
  -- The call has no sweeping plan of its own, so the sweepers are free to make one.
  call.sweep = nil
  explain(forWinning(mind, view), call, span, nameOf)
  return call
end

---@param mind champion.Mind
---@param view hogline.View
---@param choice hogline.Choice
---@return number our chance of winning once we have made it
local function chanceAfter(mind, view, choice)
  local later = { stones = choice.stones, hammer = choice.hammer }
  later.team = situation.OTHER[choice.hammer] or view.team
  local chance = situation.chance(mind, setmetatable(later, { __index = view }))
  return later.team == view.team and chance or 1 - chance
end

---@param weights champion.Weights
---@param nameOf champion.Namer
---@return Champion
function champion.new(weights, nameOf)
  local mind = situation.mind(weights)
  ---@class Champion
  local self = {}

  ---The call with the best chance of winning the game, allowing for our own misses.
  ---@param view hogline.View
  ---@param style? skip.Style
  ---@return hogline.Shot
  function self.search(view, style) return search(mind, view, style or {}, nameOf) end

  self.sweepToWin = sweepers.new({
    decide = function(view) return situation.of(mind, view) end,
    plans = efforts.PLANS,
    stages = efforts.STAGES,
  })

  ---@param view hogline.View
  ---@param question hogline.Question
  ---@return hogline.Choice
  function self.chooseToWin(view, question)
    return choices.best(view, question, function(choice) return chanceAfter(mind, view, choice) end)
  end

  ---Our chance of winning the game: as things stand, or once our stone has left these stones.
  ---@param view hogline.View
  ---@param stones? hogline.Stone[]
  ---@return number
  function self.winChance(view, stones)
    if not stones then return situation.chance(mind, view) end
    return (decision.worth(forWinning(mind, view), stones))
  end

  ---Our chance after each call, with our misses and good sweepers.
  ---@param view hogline.View
  ---@param shots hogline.Shot[]
  ---@return number[]
  function self.winChances(view, shots) return prospects.of(forWinning(mind, view), shots) end

  ---Gives our chance from the house that our stone leaves.
  ---@param view hogline.View
  ---@return hogline.Judge
  function self.winJudge(view)
    return forWinning(mind, view).judge --[[@as hogline.Judge]]
  end

  ---@param view hogline.View
  ---@return champion.Study
  function self.study(view) return study.new(mind, view) end

  ---What the network is told of the stakes and the game.
  ---@param view hogline.View
  ---@return number[]
  function self.inputs(view)
    return { table.unpack(situation.glance(situation.of(mind, view)).inputs, 1, GAME_INPUTS) }
  end

  return self
end

return champion
