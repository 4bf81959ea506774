-- Answering the rules' questions: whether a tick stands, and where the stones are placed in doubles.
local house = require("skip.house")

local options = {}

-- What the hammer is worth, in points.
local HAMMER = 1

---@param choice hogline.Choice
---@return boolean
local function isPowerPlay(choice) return choice.name:find("^powerPlay") ~= nil end

---Whether the time has come to spend a power play: when behind late or by a lot, or in the last end.
---@param view hogline.View
---@return boolean
local function wantsPowerPlay(view)
  local lead = house.lead(view)
  local endsToCome = view.ends - view.endNumber
  if endsToCome == 0 then return lead <= 0 end
  return lead <= (endsToCome <= 2 and -1 or -3)
end

---@param choices hogline.Choice[]
---@param worthOf fun(choice: hogline.Choice): number
---@return hogline.Choice the first of those worth most
local function bestOf(choices, worthOf)
  local best = choices[1]
  local most = -math.huge
  for _, choice in ipairs(choices) do
    local worth = worthOf(choice)
    if worth > most then
      best = choice
      most = worth
    end
  end
  return best
end

---The choice whose stones, and hammer, are worth most to us.
---@param view hogline.View
---@param question hogline.Question
---@return hogline.Choice
function options.byWorth(view, question)
  return bestOf(question.choices, function(choice)
    if isPowerPlay(choice) and wantsPowerPlay(view) then return math.huge end
    local hasHammer = (choice.hammer or view.hammer) == view.team
    return house.worth(view, choice.stones) + (hasHammer and HAMMER or 0)
  end)
end

---A power play is kept until the time for it has come, since a chance of winning sees only this end.
---@param view hogline.View
---@param question hogline.Question
---@param chanceAfter fun(view: hogline.View, choice: hogline.Choice): number
---@return hogline.Choice
function options.byChance(view, question, chanceAfter)
  local usual = options.byWorth(view, question)
  if isPowerPlay(usual) then return usual end
  return bestOf(
    question.choices,
    function(choice) return isPowerPlay(choice) and -1 or chanceAfter(view, choice) end
  )
end

return options
