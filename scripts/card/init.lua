-- A player's card: what their games add up to.
-- Its rating is that at which the latest rated results are the expected ones, with one drawn game against Club
-- added. A game is rated if it was played from its first stone, against a bundled opponent at its usual accuracy.
-- The usual miss is the commonest fault in recent stones graded 2 or less, and the drill is for the shot that lost most marks.
local shooting = require("match.shooting")
local tables = require("base.tables")
local tally = require("card.tally")
local teams = require("store.teams")

local card = {}

-- Games: those that the rating is from, and those that count as recent.
card.RATED, card.RECENT = 30, 20
local MOST_PERIODS, FEWEST_SHOTS = 12, 5

---The rows of the table: the kinds of shot in each, and the drill for it.
card.ROWS = {
  { name = "All shots" },
  { name = "Draws", kinds = { "draw" }, drill = "01-button" },
  { name = "Guards", kinds = { "guard" }, drill = "03-guard" },
  { name = "Come-arounds", kinds = { "comeAround" }, drill = "04-come-around" },
  { name = "Freezes", kinds = { "freeze" }, drill = "05-freeze" },
  { name = "Raises and taps", kinds = { "raise", "tap", "tick" }, drill = "08-raise" },
  { name = "Takeouts", kinds = { "takeout", "peel" }, drill = "02-takeout" },
  { name = "Hit-and-rolls", kinds = { "hitAndRoll" }, drill = "06-hit-and-roll" },
  { name = "Doubles", kinds = { "double" }, drill = "07-double" },
  { name = "Run-backs", kinds = { "runBack" }, drill = "09-run-back" },
}

---@alias Counts table<string, Count>
---@alias Miss { family: "draws"|"hits", way: string, count: integer, of: integer, metres: number }

---@class PlayerCard
---@field games LedgerGame[] with a result, the last played first
---@field won integer
---@field lost integer
---@field rating? number
---@field rated integer games that it is from
---@field all Counts
---@field recent Counts
---@field periods Counts[] the earliest first
---@field perPeriod integer games
---@field miss? Miss the usual one
---@field weakest? integer a row

---@param counts Counts
---@param row integer
---@param turn? integer
---@return number? share of the marks that could have been had
---@return integer shots
function card.shooting(counts, row, turn)
  local shots, marks = 0, 0
  for each = row == 1 and 2 or row, row == 1 and #card.ROWS or row do
    for _, kind in ipairs(card.ROWS[each].kinds) do
      for way = turn or -1, turn or 1 do
        local found = counts[("%s%+d"):format(kind, way)] or { count = 0, sum = 0 }
        shots, marks = shots + found.count, marks + found.sum
      end
    end
  end
  return shooting.share({ count = shots, sum = marks }), shots
end

local STOPPED = { conceded = "Conceded", forfeited = "Forfeited" }

---@param game Tally with a result
---@return string such as "5–3", or how it was stopped if the winner was not ahead
function card.score(game)
  local lead = game.result == 1 and game.own - game.other or game.other - game.own
  if STOPPED[game.finish] and lead <= 0 then return STOPPED[game.finish] end
  return ("%d–%d"):format(game.own, game.other)
end

---The rating at which these results are the expected ones. A drawn game with Club is added, so that a
---few wins do not make it infinite.
---@param games Tally[]
---@return number
function card.rating(games)
  local low, high, all =
    0, 3000, { { result = 0.5, rating = teams.LADDER[1].rating }, table.unpack(games) }
  for _ = 1, 24 do
    local middle, surplus = (low + high) / 2, 0
    for _, game in ipairs(all) do
      surplus = surplus + game.result - 1 / (1 + 10 ^ ((game.rating - middle) / 400))
    end
    if surplus > 0 then
      low = middle
    else
      high = middle
    end
  end
  return low
end

---@param counts Counts
---@return Miss?
local function usualMiss(counts)
  local usual, total = nil, 0
  for _, key in ipairs(tables.keys(counts)) do
    local family, way = key:match("^(%a+):(%a+)$")
    local count = family and counts[key].count or 0
    total = total + count
    if count > (usual and usual.count or 1) then
      usual = { family = family, way = way, count = count, metres = counts[key].sum / count }
    end
  end
  return usual and tables.copy(usual, { of = total }) --[[@as Miss?]]
end

---@param counts Counts
---@return integer? row that has lost most marks, of those that have been played often enough
local function weakest(counts)
  local found, most = nil, 0
  for row = 2, #card.ROWS do
    local share, shots = card.shooting(counts, row)
    if shots >= FEWEST_SHOTS and shots * (1 - share) > most then
      found, most = row, shots * (1 - share)
    end
  end
  return found
end

---@param games Tally[]
---@param first integer
---@param last integer
---@return Counts
local function summed(games, first, last)
  local counts = {}
  for i = first, math.min(last, #games) do
    for key, count in pairs(games[i].counts) do
      tally.add(counts, key, count)
    end
  end
  return counts
end

---@param games LedgerGame[] the last played first
---@return PlayerCard
function card.of(games)
  local self, graded, rated = { games = {}, won = 0, lost = 0, periods = {} }, {}, {}
  for _, game in ipairs(games) do
    local own = game.tally or { counts = {} }
    self.games[#self.games + 1] = own.result and game
    if own.result == 1 then self.won = self.won + 1 end
    if own.result == 0 then self.lost = self.lost + 1 end
    rated[#rated + 1] = #rated < card.RATED and own.result and own.rating and own or nil
    graded[#graded + 1] = next(own.counts) and own
  end
  self.rating, self.rated = rated[1] and card.rating(rated), #rated
  self.all, self.recent = summed(graded, 1, #graded), summed(graded, 1, card.RECENT)
  self.perPeriod = math.max(math.ceil(#graded / MOST_PERIODS), 1)
  for first = 1, #graded, self.perPeriod do
    table.insert(self.periods, 1, summed(graded, first, first + self.perPeriod - 1))
  end
  self.miss, self.weakest = usualMiss(self.recent), weakest(self.recent)
  return self
end

return card
