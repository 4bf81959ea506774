-- Throws one call in all its likely ways, and adds up what comes of them.
local goal = require("match.goal")
local grading = require("match.grading")
local hogline = require("hogline")
local intent = require("curling.intent")
local numbers = require("base.numbers")
local tables = require("base.tables")

local tally = {}

-- Throws whose stops are shown.
local SHOWN = 64
-- Of what the end is worth. Sweepers who play only to win keep to the call where it costs no more than this.
local NOTHING = 1e-9
-- The chances of winning are sent for every score up to this, which a play-out may reach.
local BIGGEST_END = 16

---Its maps are by the thrower's points in the end, written as text.
---@class Weighed
---@field called hogline.Shot with the sweeping that it counts on
---@field plain hogline.Shot that would go to the same place unswept
---@field outcomes table<string, number>
---@field wins table<string, number>
---@field throws integer
---@field spread number the deviation of the chance of winning, from one throw to another
---@field made number share of them
---@field works number share that meet the goal, or else do as well as the perfect one
---@field miss? UsualMiss
---@field stops { x: number, y: number, isMade: boolean }[]

---@class UsualMiss
---@field shot hogline.Shot a typical one
---@field share number of all throws
---@field win number

---@param outcomes Outcomes
---@return table<string, number> for JSON
function tally.byName(outcomes)
  local named = {}
  for points, share in pairs(outcomes) do
    named[tostring(points)] = share
  end
  return named
end

---@param view hogline.View
---@param shot hogline.Shot
---@return Result
local function resultOf(view, shot)
  local options = tables.copy(view.options, { noTick = view.noTick })
  local after, report = hogline.simulateShot(view.stones, shot, options)
  return { team = view.team, before = view.stones, after = after, report = report, shot = shot }
end

---@param view hogline.View
---@param shot hogline.Shot
---@return hogline.Shot with its sweeping in seconds, and nothing that JSON could not carry
local function plainly(view, shot)
  local windows = { table.unpack(resultOf(view, shot).report.sweep) }
  return { speed = shot.speed, broom = shot.broom, turn = shot.turn, sweep = windows[1] and windows }
end

---@class Missed
---@field shot hogline.Shot
---@field size number
---@field win number

---The commonest of those that hurt, if any do.
---@param view hogline.View
---@param groups table<string, Missed[]> by how they were thrown, and what they did
---@param throws integer
---@param usual number the call's chance of winning
---@return UsualMiss?
local function usualMiss(view, groups, throws, usual)
  local found
  local most = 0
  for _, name in ipairs(tables.keys(groups)) do
    local group = groups[name]
    local win = 0
    for _, missed in ipairs(group) do
      win = win + missed.win / #group
    end
    local weight = win < usual and #group or #group / throws
    if weight > most then
      most = weight
      table.sort(group, function(a, b) return a.size < b.size end)
      found =
        { shot = plainly(view, group[#group // 2 + 1].shot), share = #group / throws, win = win }
    end
  end
  return found
end

---@param studied Studied
---@param call hogline.Shot
---@param throws? hogline.Shot[] if they are not left to good sweepers
---@param isLoyal boolean who then make the call if they can, even where another shot would be better
---@return Weighed
---@return hogline.Stone[][] houses that the throws leave
function tally.of(studied, call, throws, isLoyal)
  local view = studied.view
  local champion = studied.champion
  local meant = intent.of(view, call)
  local aim = studied.goal or goal.matching(resultOf(view, call))
  local function isMade(shot)
    return grading.isMade(grading.against(call, meant, resultOf(view, shot), view.ice))
  end
  throws = throws or champion:throws(call, { isMade = isMade, cost = isLoyal and 1 or NOTHING })

  local wins = {}
  for points = -BIGGEST_END, BIGGEST_END do
    wins[points] = champion:winAfter(points)
  end
  local sums = { outcomes = {}, win = 0, squares = 0, made = 0, works = 0 }
  local houses = {}
  local misses = {}
  local stops = {}
  for i, shot in ipairs(throws) do
    local result = resultOf(view, shot)
    local marked = grading.against(call, meant, result, view.ice)
    local win = 0
    for points, share in pairs(champion:glance(result.after)) do
      sums.outcomes[points] = (sums.outcomes[points] or 0) + share / #throws
      win = win + share * wins[points]
    end
    sums.win = sums.win + win / #throws
    sums.squares = sums.squares + win * win / #throws
    if goal.isMade(aim, result) then sums.works = sums.works + 1 end
    if grading.isMade(marked) then
      sums.made = sums.made + 1
    else
      local way, _, size = grading.miss(marked)
      local name = way .. marked.made.kind
      misses[name] = misses[name] or {}
      table.insert(misses[name], { shot = shot, size = size + i * NOTHING, win = win })
    end
    if i * SHOWN // #throws > #stops then
      local stop = result.report.stop
      local point = { x = numbers.round(stop.x, 2), y = numbers.round(stop.y, 2) }
      table.insert(stops, tables.copy(point, { isMade = grading.isMade(marked) }))
    end
    houses[i] = result.after
  end
  local weighed = {
    called = plainly(view, call),
    plain = plainly(view, champion:withSweep(call, {})),
    outcomes = tally.byName(sums.outcomes),
    wins = tally.byName(wins),
    throws = #throws,
    spread = math.sqrt(math.max(sums.squares - sums.win ^ 2, 0)),
    made = sums.made / #throws,
    works = sums.works / #throws,
    miss = usualMiss(view, misses, #throws, sums.win),
    stops = stops,
  }
  return weighed, houses
end

return tally
