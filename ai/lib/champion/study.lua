-- How an end will finish after a given throw: at a glance, and by playing it out.
--
-- A play-out does not count its final score, which is mostly luck. At each stone it notes how far the search's
-- outlook differs from the network's glance, and adds those surprises up. On average that is just what the glance
-- had wrong, so a few dozen ends tell as much as thousands of scores would.
local decision = require("search.decision")
local efforts = require("champion.efforts")
local hands = require("search.hands")
local hogline = require("hogline")
local ideas = require("champion.ideas")
local network = require("champion.network")
local prospects = require("sweepers.prospects")
local situation = require("champion.situation")
local thinking = require("champion.thinking")

---@class champion.Study
---@field mind champion.Mind
---@field now champion.Situation
local study = {}

-- Each stone of a play-out is thrown in so many ways, which are spread evenly among all of these.
local OUTLOOK = 32
local SLIPS = 8 * OUTLOOK
local RANKING_SLIPS = 24

---The chance of each score in the end, by the points of the team whose call is studied.
---@alias Outcomes table<integer, number>

---Gives the rules' options for a later stone.
---@alias champion.Ruling fun(stones: hogline.Stone[], team: hogline.Team, toCome: integer): hogline.RuleOptions

---@param mind champion.Mind
---@param view hogline.View
---@return champion.Study
function study.new(mind, view)
  return setmetatable({ mind = mind, now = situation.of(mind, view) }, { __index = study })
end

---@param self champion.Study
---@param points integer ours in this end
---@return number our chance of winning the game
function study.winAfter(self, points)
  local view = self.now.view
  local listed = math.max(-network.BIGGEST_END, math.min(points, network.BIGGEST_END))
  local stakes = self.now.stakes
  -- A bigger end than is listed is as good as the biggest from a better score.
  if listed ~= points then
    local score = { red = view.score.red, yellow = view.score.yellow }
    score[view.team] = score[view.team] + points - listed
    stakes = situation.of(self.mind, setmetatable({ score = score }, { __index = view })).stakes
  end
  if view.team == view.hammer then return stakes.wins[listed + network.BIGGEST_END + 1] end
  return 1 - stakes.wins[network.BIGGEST_END + 1 - listed]
end

---@param self champion.Study
---@param sum Outcomes which gains the network's chances
---@param share number of them
---@param now champion.Situation whose stone has left these
---@param stones hogline.Stone[]
local function addGlance(self, sum, share, now, stones)
  local view = self.now.view
  if now.toCome == 0 then
    local team, count = hogline.scoreEnd(stones)
    local points = team == view.team and count or -count
    sum[points] = (sum[points] or 0) + share
    return
  end
  local sign = view.team == view.hammer and 1 or -1
  for outcome, chance in ipairs(select(2, decision.worth(now, stones))) do
    local points = sign * (outcome - network.BIGGEST_END - 1)
    sum[points] = (sum[points] or 0) + share * chance
  end
end

---@param self champion.Study
---@param stones hogline.Stone[] that our stone leaves
---@return Outcomes
function study.glance(self, stones)
  local outcomes = {}
  addGlance(self, outcomes, 1, self.now, stones)
  return outcomes
end

---@param now champion.Situation
---@param luck number from 0 to 1, which is the same miss for any call
---@return hogline.Stone[][] houses that its best call may leave
---@return hogline.Stone[] the one of them that it does
local function playStone(now, luck)
  local call = thinking.call(now, efforts.playingOut(now.toCome + 1))
  local all = hands.slips(now.hands, now.hands.kindOf(call), SLIPS)
  local place = math.floor(luck * SLIPS)
  local stride = SLIPS // OUTLOOK
  local slips = {}
  for i = 1, OUTLOOK do
    slips[i] = all[(i - 1) * stride + place % stride + 1]
  end
  local results = decision.play(now, hogline.packShots(decision.slipped(now, call, slips)))
  local houses = {}
  for i = 1, OUTLOOK do
    houses[i] = results:stones(i)
  end
  return houses, houses[place // stride + 1]
end

---@param self champion.Study
---@param stones hogline.Stone[] that our stone leaves
---@param luckOf fun(toCome: integer): number
---@param ruling champion.Ruling
---@return Outcomes to be added to the glance at those stones
function study.playOut(self, stones, luckOf, ruling)
  local surprises = {}
  local now = self.now
  for toCome = now.toCome, 1, -1 do
    addGlance(self, surprises, -1, now, stones)
    local team = situation.OTHER[now.view.team]
    local options = ruling(stones, team, toCome)
    local view = { stones = stones, team = team, hammer = now.view.hammer, ice = now.view.ice }
    view.options = options
    view.noTick = options.noTick
    now = situation.new(view, toCome - 1, now)
    local houses
    houses, stones = playStone(now, luckOf(toCome))
    for _, house in ipairs(houses) do
      addGlance(self, surprises, 1 / OUTLOOK, now, house)
    end
  end
  return surprises
end

---@param self champion.Study
---@param call hogline.Shot
---@param loyalty sweepers.Loyalty
---@return hogline.Shot[] its likely throws, each with its sweeping
function study.throws(self, call, loyalty) return prospects.throws(self.now, call, loyalty) end

---@param self champion.Study
---@param call hogline.Shot
---@return hogline.Windows that good sweepers would give a perfect throw of it
function study.sweepFor(self, call) return prospects.sweepFor(self.now, call) end

---@param self champion.Study
---@return hogline.Windows that a call counts on, so that the sweepers can mend a miss either way
function study.usualSweep(self) return assert(self.now.hands.sweep) end

---@param self champion.Study
---@param shot hogline.Shot
---@param sweep hogline.Windows
---@return hogline.Shot that goes to the same place with that sweeping
function study.withSweep(self, shot, sweep) return ideas.adopted(self.now, shot, sweep) end

---@param self champion.Study
---@param shots hogline.Shot[] with the usual sweeping. Each is given a `value`, which allows for misses.
function study.weigh(self, shots) decision.weigh(self.now, shots, RANKING_SLIPS) end

return study
