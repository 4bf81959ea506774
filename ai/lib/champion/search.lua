-- Narrows many ideas to one call. The fewer are left, the more throws each one gets.
local hands = require("champion.hands")
local ideas = require("champion.ideas")
local turn = require("champion.turn")

local search = {}

---Effort is counted in throws, never by the clock, so that one seed gives one game.
---@class champion.Effort
---@field step number metres of broom between the lines scanned for a hit
---@field shortlist integer draws, and as many hits, that are tried with slips
---@field slips integer
---@field finalists integer that are refined in weight and line
---@field rounds integer of refining
---@field finalSlips integer
---@field replies? integer finalists to which the end's last stone is searched for a reply

---@type champion.Effort
search.QUICK = { step = 0.07, shortlist = 6, slips = 8, finalists = 2, rounds = 1, finalSlips = 8 }
---@type champion.Effort
search.FULL = {
  step = 0.03,
  shortlist = 16,
  slips = 16,
  finalists = 5,
  rounds = 3,
  finalSlips = 64,
  replies = 3,
}

---@type champion.Effort
local REPLY = { step = 0.07, shortlist = 6, slips = 8, finalists = 2, rounds = 1, finalSlips = 32 }
local REPLY_SLIPS = 8

-- The first steps of refining: metres of broom, and metres of run. Each round halves them.
local LINE_STEP, DRAW_STEP, HIT_STEP = 0.07, 0.3, 2

---The best few, best first. Of equals the earlier wins, which table.sort would not promise.
---@param shots hogline.Shot[]
---@param count integer
---@return hogline.Shot[]
local function best(shots, count)
  local kept = {}
  for _, shot in ipairs(shots) do
    local place = #kept + 1
    while place > 1 and kept[place - 1].value < shot.value do
      place = place - 1
    end
    table.insert(kept, place, shot)
    kept[count + 1] = nil
  end
  return kept
end

---@param now champion.Turn
---@param shot hogline.Shot
---@param count integer
---@return number
local function average(now, shot, count)
  local total = 0
  for _, slip in ipairs(hands.slips(count)) do
    total = total + turn.worth(now, turn.playSlipped(now, shot, slip))
  end
  return total / count
end

---@param now champion.Turn
---@param shot hogline.Shot
---@return boolean
local function isLegal(now, shot)
  local protected = now.view.options.protect
  if not (protected and protected[1]) then return true end
  local unswept = { speed = shot.speed, broom = shot.broom, turn = shot.turn, sweep = {} }
  return not select(2, turn.play(now, shot)) and not select(2, turn.play(now, unswept))
end

---Moves a shot's line, then its weight, for as long as that helps.
---@param now champion.Turn
---@param shot hogline.Shot
---@param effort champion.Effort
---@return hogline.Shot
local function refine(now, shot, effort)
  local ice = now.view.ice
  local run = shot.speed >= now.hands.hitSpeed and HIT_STEP or DRAW_STEP
  local speed, broom = ice:weightFor(ice.length) - ice:weightFor(ice.length - run), LINE_STEP
  for _ = 1, effort.rounds do
    for _, move in ipairs({ { 0, broom }, { speed, 0 } }) do
      for sign = 1, -1, -2 do
        local moved = {
          speed = shot.speed + sign * move[1],
          broom = shot.broom + sign * move[2],
          turn = shot.turn,
        }
        moved.value = average(now, moved, effort.slips)
        if moved.value > shot.value and isLegal(now, moved) then
          shot = moved
          break
        end
      end
    end
    speed, broom = speed / 2, broom / 2
  end
  return shot
end

---The network can only guess at the last stone. This finds what the other skip would really play.
---@param now champion.Turn
---@param shot hogline.Shot
---@param count integer
---@return number
local function againstReplies(now, shot, count)
  local total = 0
  for _, slip in ipairs(hands.slips(count)) do
    local reply = turn.reply(now, turn.playSlipped(now, shot, slip))
    total = total + 1 - search.run(reply, REPLY)[1].value
  end
  return total / count
end

---@param now champion.Turn
---@param effort champion.Effort
---@return hogline.Shot[] finalists best first, each with its `value`
---@return hogline.Shot[] shortlist
function search.run(now, effort)
  local shortlist = {}
  for _, kind in ipairs({
    ideas.draws(now),
    ideas.hits(now, effort.step),
    { ideas.throwThrough(now) },
  }) do
    for _, shot in ipairs(best(kind, effort.shortlist)) do
      shot.value = average(now, shot, effort.slips)
      shortlist[#shortlist + 1] = isLegal(now, shot) and shot or nil
    end
  end
  shortlist[1] = shortlist[1] or { speed = 0, broom = 0, turn = 0, value = now.wasted }

  local finalists = best(shortlist, effort.finalists)
  for i, idea in ipairs(finalists) do
    local shot = refine(now, idea, effort)
    local value = effort.finalSlips > effort.slips and average(now, shot, effort.finalSlips)
      or shot.value
    finalists[i] = { speed = shot.speed, broom = shot.broom, turn = shot.turn, value = value }
  end
  if now.toCome == 1 and effort.replies then
    finalists = best(finalists, effort.replies)
    for _, shot in ipairs(finalists) do
      shot.value = (shot.value + 2 * againstReplies(now, shot, REPLY_SLIPS)) / 3
    end
  end
  return best(finalists, #finalists), shortlist
end

---How the end will finish after a shot, on average over these slips.
---@param now champion.Turn
---@param shot hogline.Shot
---@param slips { heavy: number, wide: number }[]
---@return number[] chances
function search.outlook(now, shot, slips)
  local mean = {}
  for _, slip in ipairs(slips) do
    for outcome, chance in ipairs(now.predict(turn.playSlipped(now, shot, slip))) do
      mean[outcome] = (mean[outcome] or 0) + chance / #slips
    end
  end
  return mean
end

return search
