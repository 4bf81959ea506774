-- What a stone cost, for `why` and `review` alike: as plain data, and in words.
local numbers = require("base.numbers")
local state = require("match.state")
local words = require("text.words")

local findings = {}

---@class ToldCall
---@field name string
---@field kind ShotKind
---@field weight string
---@field speed number
---@field broom number
---@field turn integer
---@field chance number

---@class ToldCost
---@field called ToldCall
---@field better ToldCall
---@field cost { call: number, throw?: number, sweeping: number }

---@param chance number
---@return number
function findings.rounded(chance) return numbers.round(chance, 4) + 0.0 end

---@param match Match before the shot
---@param call hogline.Shot
---@param meant Deed
---@param chance number
---@return ToldCall
function findings.call(match, call, meant, chance)
  local ice = state.ice(match)
  return {
    name = words.call(meant, call, ice, {}),
    kind = meant.kind,
    weight = words.weight(ice, call.speed),
    speed = numbers.round(call.speed, 6),
    broom = numbers.round(call.broom, 6),
    turn = call.turn,
    chance = findings.rounded(chance),
  }
end

---@param cost Cost
---@return ToldCost
function findings.of(cost)
  local before = cost.moment.before
  local rounded = findings.rounded
  return {
    called = findings.call(before, cost.called, cost.meant, cost.chance),
    better = findings.call(before, cost.better, cost.betterMeant, cost.betterChance),
    cost = {
      call = rounded(cost.call),
      throw = cost.throw and rounded(cost.throw),
      sweeping = rounded(cost.sweeping),
    },
  }
end

---Two calls with one name differ in their weight and line.
---@param told ToldCost
---@return string
function findings.better(told)
  local called, better = told.called, told.better
  if better.name ~= called.name then return better.name end
  local form = "The same, at %s with the broom %s, not %s and %s"
  local broom = words.broom(better.broom, {})
  return form:format(better.weight, broom, called.weight, words.broom(called.broom, {}))
end

return findings
