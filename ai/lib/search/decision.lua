-- One stone to decide on, and what shots would be worth. The engine plays and judges them in batches.
local hands = require("search.hands")
local hogline = require("hogline")

local WIDEST_BROOM = hogline.SHEET.widestBroom

local decision = {}

---@alias search.Judge hogline.Judge|fun(view: hogline.View, stones: hogline.Stone[]): number

---What a shot would do if it were thrown perfectly.
---@class search.Look
---@field idea string which is the same for shots that do much the same
---@field fuss number 0 for the plainest

---@class search.Decision
---@field view hogline.View of which only the stones, the team, the ice and the rules are read
---@field hands search.Hands
---@field judge search.Judge what the house is worth to us after our stone
---@field bonus? fun(stones: hogline.Stone[], shot: hogline.Shot): number added for what a perfect throw leaves
---@field widestBroom? number past which a shot cannot be called
---@field looks? fun(self: search.Decision, shots: hogline.Shot[]): search.Look[]
---@field noise? number with `looks`: values that are closer than this cannot be told apart
---@field reply? fun(stones: hogline.Stone[]): number what their best reply is worth to them, where worth runs from 0 to 1

-- A search calls these two thousands of times, and comparing is quicker than math.min.

---@param speed number
---@param top number
---@return number that can be thrown
local function heldSpeed(speed, top)
  if speed < 0 then return 0 end
  if speed > top then return top end
  return speed
end

---@param broom number
---@return number that can be thrown
local function heldBroom(broom)
  if broom < -WIDEST_BROOM then return -WIDEST_BROOM end
  if broom > WIDEST_BROOM then return WIDEST_BROOM end
  return broom
end

---A shot of ours, held to what can be thrown.
---@param self search.Decision
---@param speed number
---@param broom number
---@param turn integer
---@param sweep? hogline.SweepPlan what every call counts on, if left out
---@return hogline.Shot
function decision.shot(self, speed, broom, turn, sweep)
  return {
    team = self.view.team,
    speed = heldSpeed(speed, self.hands.topSpeed),
    broom = heldBroom(broom),
    turn = turn,
    sweep = sweep or self.hands.sweep,
    value = 0,
  }
end

---@param self search.Decision
---@param shot hogline.Shot anyone's
---@param sweep? hogline.SweepPlan in place of its own
---@return hogline.Shot
function decision.copy(self, shot, sweep)
  return decision.shot(self, shot.speed, shot.broom, shot.turn, sweep or shot.sweep)
end

---Anyone's shots, as ours and ready for a batch.
---@param self search.Decision
---@param shots hogline.Shot[]
---@param sweep? hogline.SweepPlan in place of their own
---@return hogline.Pack
function decision.pack(self, shots, sweep)
  local speeds, brooms, turns, sweeps = {}, {}, {}, {}
  for i = 1, #shots do
    local shot = shots[i]
    speeds[i] = heldSpeed(shot.speed, self.hands.topSpeed)
    brooms[i] = heldBroom(shot.broom)
    turns[i] = shot.turn or false
    sweeps[i] = sweep or shot.sweep or self.hands.sweep or false
  end
  return hogline.packShots({
    team = self.view.team,
    speed = speeds,
    broom = brooms,
    turn = turns,
    sweeps = sweeps,
  })
end

---One call, as it leaves the hand with each of these slips.
---@param self search.Decision
---@param call hogline.Shot
---@param slips hogline.Slip[]
---@return hogline.ShotLists with the sweeping that every call counts on
function decision.slipped(self, call, slips)
  local speeds, brooms = {}, {}
  for i, slip in ipairs(slips) do
    speeds[i] = heldSpeed(call.speed + slip.speed, self.hands.topSpeed)
    brooms[i] = heldBroom(call.broom + slip.broom)
  end
  return {
    team = self.view.team,
    speed = speeds,
    broom = brooms,
    turn = call.turn,
    sweep = self.hands.sweep,
  }
end

---@param self search.Decision
---@param options table gains this stone's ice and rules
---@return table options
function decision.withRules(self, options)
  options.ice = self.view.ice
  options.hog = self.view.options.hog
  options.protect = self.view.options.protect
  options.noTick = self.view.noTick
  return options
end

---@param self search.Decision
---@return boolean whether some guard may not be removed
function decision.isBound(self) return #(self.view.options.protect or {}) > 0 end

---Throws each shot exactly.
---@param self search.Decision
---@param shots hogline.Pack
---@param judge? search.Judge a network
---@return hogline.Results
function decision.play(self, shots, judge)
  return hogline.simulateMany(self.view.stones, shots, decision.withRules(self, { judge = judge }))
end

---@param self search.Decision whose judge is a network
---@param shots hogline.Pack
---@param slips hogline.Slip[] that each is thrown with
---@return hogline.Odds
function decision.odds(self, shots, slips)
  local options = decision.withRules(self, { judge = self.judge, slips = slips })
  return hogline.simulateOdds(self.view.stones, shots, options)
end

---@param self search.Decision
---@param stones hogline.Stone[]
---@return number worth
---@return number[]? chances of each outcome, if the judge has several
function decision.worth(self, stones)
  local judge = self.judge
  if type(judge) ~= "function" then
    return hogline.judge(stones, self.view.team, judge, self.view.ice)
  end
  local worth = judge(self.view, stones)
  if type(worth) == "number" and worth == worth then return worth end
  error("the judge must return a number, but returned " .. tostring(worth), 0)
end

---@param self search.Decision
---@param shot hogline.Shot
---@param count integer
---@return hogline.Stone[][] the house after each of so many likely throws
function decision.houses(self, shot, count)
  local kind = self.hands.kindOf(shot)
  local throws = decision.slipped(self, shot, hands.slips(self.hands, kind, count))
  throws.sweep = kind.mending.sweep or shot.sweep or throws.sweep
  local results = decision.play(self, hogline.packShots(throws))
  local houses = {}
  for i = 1, count do
    houses[i] = results:stones(i)
  end
  return houses
end

---@param self search.Decision
---@param shots hogline.Shot[]
---@param count integer
local function weighInLua(self, shots, count)
  for _, shot in ipairs(shots) do
    local total = 0
    for _, stones in ipairs(decision.houses(self, shot, count)) do
      total = total + decision.worth(self, stones)
    end
    shot.value = total / count
  end
end

---@param self search.Decision
---@param shots hogline.Shot[]
---@param count integer
local function weighInBatches(self, shots, count)
  local kindOf = self.hands.kindOf
  local batches = {}
  for i = 1, #shots do
    local kind = kindOf(shots[i])
    local alike = batches[kind] or {}
    batches[kind] = alike
    alike[#alike + 1] = shots[i]
  end
  for kind, alike in pairs(batches) do
    local throws = decision.pack(self, alike, kind.mending.sweep)
    local values = decision.odds(self, throws, hands.slips(self.hands, kind, count)):values()
    for i = 1, #alike do
      alike[i].value = values[i]
    end
  end
end

---Sets each shot's `value` to its average over so many slips.
---@param self search.Decision
---@param shots hogline.Shot[]
---@param count integer
function decision.weigh(self, shots, count)
  local weigh = type(self.judge) == "function" and weighInLua or weighInBatches
  weigh(self, shots, count)
  if not self.bonus then return end
  local results = decision.play(self, decision.pack(self, shots))
  for i, shot in ipairs(shots) do
    shot.value = shot.value + self.bonus(results:stones(i), decision.copy(self, shot))
  end
end

---Sweeping that a call only counts on may be left out, so such a call must be legal without it too.
---@param self search.Decision
---@param shots hogline.Shot[]
---@return hogline.Shot[] those that can be called, and keep the guard rules when they are thrown exactly
function decision.legal(self, shots)
  if self.widestBroom then
    local held = {}
    for _, shot in ipairs(shots) do
      if math.abs(shot.broom) <= self.widestBroom then held[#held + 1] = shot end
    end
    shots = held
  end
  if not decision.isBound(self) then return shots end
  local called = decision.play(self, decision.pack(self, shots))
  local bare = self.hands.sweep and decision.play(self, decision.pack(self, shots, {}))
  local legal = {}
  for i, shot in ipairs(shots) do
    local isFoul = called:foul(i) or bare and bare:foul(i)
    if not isFoul then legal[#legal + 1] = shot end
  end
  return legal
end

return decision
