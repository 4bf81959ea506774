-- What one recorded game adds to a player's card.
local grading = require("match.grading")
local history = require("match.history")
local json = require("base.json")
local library = require("base.library")
local players = require("players")
local shooting = require("match.shooting")
local state = require("match.state")
local tables = require("base.tables")
local teams = require("store.teams")

local tally = {}

-- A grade up to this is a miss.
local MISS = 2

---@class Tally
---@field opponent string
---@field own integer points
---@field other integer
---@field result? number 1, 0.5 or 0, if the person played it all and it is over
---@field finish? string how it ended, if it has a result
---@field rating? number the opponent's, if that is known
---@field counts table<string, Count> grades by keys such as "draw+1", and metres by such as "hits:wide"

---@param counts table<string, Count>
---@param key string
---@param more Count
function tally.add(counts, key, more)
  local was = counts[key] or { count = 0, sum = 0 }
  counts[key] = { count = was.count + more.count, sum = was.sum + more.sum }
end

---@param counts table<string, Count>
---@param marked Marked
local function addShot(counts, marked)
  local kind = ("%s%+d"):format(marked.meant.kind, marked.called.turn)
  tally.add(counts, kind, { count = 1, sum = marked.grade })
  if marked.grade > MISS then return end
  local way, metres, size = grading.miss(marked) ---@type string, number, number
  if size < 0.5 then way = marked.sweeping or "broom" end
  tally.add(counts, shooting.family(marked) .. "s:" .. way, { count = 1, sum = metres })
end

---@param match Match
---@param player Player
---@return Entrant?
local function bundledAs(match, player)
  if not (match.occasion or player.lineup) then
    return not player.knobs and tables.find(teams.LADDER, "opponent", player.path) or nil
  end
  local team = tables.find(teams.bundled(), "name", player.name)
  local function playing(each) return json.encode({ knobs = each.knobs, lineup = each.lineup }) end
  return team and (match.occasion or playing(team) == playing(player)) and team or nil
end

---Only a bundled opponent or team has a rating, and only when it plays and misses as it usually does.
---@param match Match
---@param player Player
---@return number?
local function ratingOf(match, player)
  local known = bundledAs(match, player)
  local isUsual = known and known.opponent == library.nameOf(player.path) and match.errorScale == 1
  return known and isUsual and known.rating or nil
end

---@param match Match
---@return Tally? nothing unless it is a game of one person against an opponent
function tally.of(match)
  local team = players.isLocal(match.players.red) and "red" or "yellow"
  local other = match.players[state.OTHER[team]]
  if not players.isLocal(match.players[team]) or players.isLocal(other) then return nil end
  local self = { opponent = other.name, counts = {} }
  self.own, self.other = match.score[team], match.score[state.OTHER[team]]
  if match.state == "over" and not match.inherited and not state.scenario(match).lastStone then
    self.result = not match.winner and 0.5 or match.winner == team and 1 or 0
    self.finish = match.finish
    self.rating = ratingOf(match, other)
  end
  for i, moment in ipairs(history.moments(match)) do
    local play = moment.play
    local isOwn = play.team == team
      and play.called
      and play.called.byHand
      and i > (match.inherited or 0)
    local marked = isOwn and shooting.mark(moment)
    if marked and marked.grade then addShot(self.counts, marked) end
  end
  return self
end

return tally
