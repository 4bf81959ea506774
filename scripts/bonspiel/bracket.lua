-- Who plays whom: a knockout, and a second one, the B event, for those who lose their first game.
local bracket = {}

local ROUNDS = { [1] = "Final", [2] = "Semi-final", [4] = "Quarter-final", [8] = "First round" }

---A team by its place in the draw, or by how an earlier game went.
---@alias Source { place?: integer, winnerOf?: Fixture, loserOf?: Fixture }

---@class Fixture
---@field number integer
---@field round integer
---@field title string
---@field isB boolean
---@field sources Source[]
---@field teams? table<hogline.Team, integer> places in the draw, once both are known
---@field match? Match once it has begun
---@field winner? integer
---@field loser? integer
---@field problem? Problem why it cannot go on

---The places of the first round, in which the best meets the worst, and the second best is in the other half.
---@param count integer a power of two
---@return integer[]
function bracket.seeding(count)
  if count == 1 then return { 1 } end
  local order = {}
  for i, rank in ipairs(bracket.seeding(count // 2)) do
    order[2 * i - 1], order[2 * i] = rank, count + 1 - rank
  end
  return order
end

---@param list Fixture[]
---@param sources Source[]
---@param round integer
---@param isB boolean
local function addKnockout(list, sources, round, isB)
  local winners, title = {}, ROUNDS[#sources // 2]
  for i = 1, #sources, 2 do
    local fixture =
      { number = #list + 1, round = round, isB = isB, sources = { sources[i], sources[i + 1] } }
    fixture.title = isB and "B " .. title:lower() or title
    list[#list + 1], winners[#winners + 1] = fixture, { winnerOf = fixture }
  end
  if #winners > 1 then addKnockout(list, winners, round + 1, isB) end
end

---@param count integer of teams
---@return Fixture[] each after those that it depends on. Number `count - 1` is the final.
function bracket.new(count)
  local list, places, losers = {}, {}, {}
  for place = 1, count do
    places[place] = { place = place }
  end
  addKnockout(list, places, 1, false)
  for i = 1, count // 2 do
    losers[i] = { loserOf = list[i] }
  end
  addKnockout(list, losers, 2, true)
  return list
end

---@param source Source
---@return integer? place
function bracket.teamOf(source)
  return source.place
    or source.winnerOf and source.winnerOf.winner
    or source.loserOf and source.loserOf.loser
end

return bracket
