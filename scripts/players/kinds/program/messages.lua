-- What a Digital Curling 3 server would say of a match. Its first hammer is always team1's, and a shorter
-- end is told as the last stones of a full one.
local digital = require("match.digital")
local hogline = require("hogline")
local null = require("dkjson").null
local state = require("match.state")
local tables = require("base.tables")

local messages = {}

local EACH = digital.STONES_PER_TEAM
local DRAW_SPEED_ERROR = 1e-4

---@class Telling
---@field teams table<hogline.Team, string> their names for them
---@field ends integer as announced
---@field think number seconds that each of its stones adds to its clock
---@field team hogline.Team its own
---@field allowed number seconds that its clock began with
---@field clock number seconds that it has left, after which it forfeits
---@field lastEnd integer that this clock covers
---@field places table<integer, integer> in its team's list, by a stone's id

---@param seconds number
---@return number seconds to the protocol's nearest millisecond
local function inMilliseconds(seconds) return math.floor(1000 * seconds + 0.5) / 1000 end

---@param match Match
---@param think number
---@param ends integer
---@return number seconds
local function allowance(match, think, ends)
  return inMilliseconds(think * match.stonesPerTeam * ends)
end

---@param match Match whose first end has begun, and in which it is to throw
---@param think number
---@return Telling
function messages.begin(match, think)
  local hammer = (match.results[1] or match).hammer
  local allowed = allowance(match, think, match.ends)
  return {
    teams = { [hammer] = "team1", [state.OTHER[hammer]] = "team0" },
    ends = match.ends,
    think = think,
    team = state.actor(match),
    allowed = allowed,
    clock = allowed,
    lastEnd = match.ends,
    places = {},
  }
end

---@param self Telling
---@param valueOf fun(team: hogline.Team): unknown
---@return Message
local function byTeam(self, valueOf)
  return { [self.teams.red] = valueOf("red"), [self.teams.yellow] = valueOf("yellow") }
end

---@param id string of the game
---@return Message
function messages.greeting(id)
  local version = { major = digital.VERSION, minor = 0 }
  return {
    cmd = "dc",
    version = version,
    game_id = id,
    date_time = os.date("!%Y-%m-%dT%H:%M:%S+00:00"),
  }
end

---@param match Match
---@param spread hogline.Slip
---@param usual hogline.Ice
---@return Message a thrower who misses by as many metres there as we do here
local function thrower(match, spread, usual)
  local ice = state.ice(match)
  local function runPerSpeed(each)
    local draw = each:weightFor(each.length)
    return (each:runOut(draw) - each:runOut(draw - DRAW_SPEED_ERROR)) / DRAW_SPEED_ERROR
  end
  local function short(number) return tonumber(("%.3g"):format(number)) end
  return {
    type = "normal_dist",
    max_speed = digital.TOP_SPEED,
    stddev_speed = short(spread.speed * runPerSpeed(ice) / runPerSpeed(usual)),
    stddev_angle = short(spread.broom / digital.TEE),
    seed = null,
  }
end

---@param self Telling
---@param match Match
---@param spread hogline.Slip of its throws
---@param usual hogline.Ice
---@return Message
function messages.ready(self, match, spread, usual)
  local player = thrower(match, spread, usual)
  return {
    cmd = "is_ready",
    team = self.teams[state.actor(match)],
    game = {
      rule = "normal",
      setting = {
        max_end = self.ends,
        sheet_width = 2 * hogline.SHEET.sideLine,
        five_rock_rule = match.mode.protectedStones ~= 4,
        thinking_time = byTeam(self, function() return self.allowed end),
        extra_end_thinking_time = byTeam(
          self,
          function() return allowance(match, self.think, 1) end
        ),
      },
      simulator = { type = "fcv1", seconds_per_frame = 0.001 },
      players = byTeam(self, function() return { player, player, player, player } end),
    },
  }
end

---@param self Telling
---@param match Match
---@return Message
function messages.newGame(self, match)
  return {
    cmd = "new_game",
    name = byTeam(self, function(team) return match.players[team].name end),
  }
end

---@param match Match
---@return integer from 0
local function shotOf(match) return 2 * (EACH - match.stonesPerTeam) + match.shotNumber - 1 end

---A thrown stone keeps the place of its throw. One that the rules put down takes the first that is free.
---@param self Telling
---@param stones hogline.Stone[]
---@param team hogline.Team
---@return Message[]
local function stonesOf(self, stones, team)
  local list = {}
  for _, isThrown in ipairs({ true, false }) do
    for _, stone in ipairs(stones) do
      local place = self.places[stone.id]
      if stone.team == team and (place ~= nil) == isThrown then
        place = place or 1
        while list[place] do
          place = place + 1
        end
        list[place] = { angle = 0, position = { x = -stone.y, y = stone.x + digital.TEE } }
      end
    end
  end
  for place = 1, EACH do
    list[place] = list[place] or null
  end
  return { table.unpack(list, 1, EACH) }
end

---@param self Telling
---@param moment Moment
---@return Message
local function lastMove(self, moment)
  local play, before = moment.play, moment.before
  local function listed(stones)
    return byTeam(self, function(team) return stonesOf(self, stones, team) end)
  end
  -- Some clients expect a trajectory, though none needs its frames.
  local trajectory = { seconds_per_frame = 0.1, start = listed(before.stones), frames = {} }
  for _, stone in ipairs(play.after or {}) do
    if not tables.find(before.stones, "id", stone.id) then
      self.places[stone.id] = shotOf(before) // 2 + 1
    end
  end
  trajectory.finish = listed(play.after or before.stones)
  if play.verdict.points then self.places = {} end
  local move = play.action == "concede" and { type = "concede" }
    or digital.move(play.shot or { speed = 0, broom = 0, turn = 1 })
  return {
    actual_move = move,
    free_guard_zone_foul = play.verdict.foul ~= nil,
    trajectory = play.shot and trajectory,
  }
end

---@param self Telling
---@param match Match
---@param team hogline.Team
---@return unknown[] scores
---@return unknown extra
local function scoresOf(self, match, team)
  local scores, extra = {}, nil
  for number = 1, math.max(self.ends, #match.results) do
    local points = match.results[number] and match.results[number][team]
    if number <= self.ends then
      scores[number] = points or null
    else
      extra = (extra or 0) + points
    end
  end
  return scores, match.state == "over" and extra or null
end

---One clock covers all the regular ends, and it starts again for each extra one. The other team is not
---on a clock, so its time stays whole.
---@param self Telling
---@param match Match
---@return Message
local function clocks(self, match)
  if match.endNumber > self.lastEnd then
    self.lastEnd = match.endNumber
    self.allowed = allowance(match, self.think, 1)
    self.clock = self.allowed
  end
  local left = inMilliseconds(self.clock)
  return byTeam(self, function(team) return team == self.team and left or self.allowed end)
end

---@param self Telling
---@param match Match as it is before a stone, or over
---@param moment? Moment of the stone before
---@return Message
function messages.update(self, match, moment)
  local move, isOver = moment and lastMove(self, moment) or null, match.state == "over"
  local reason = not match.winner and "draw" or match.finish == "played" and "score" or "concede"
  local isCleared = isOver and match.results[match.endNumber]
  return {
    cmd = "update",
    next_team = isOver and null or self.teams[state.thrower(match)],
    last_move = move,
    state = {
      ["end"] = isCleared and match.endNumber or match.endNumber - 1,
      shot = isCleared and 0 or shotOf(match),
      hammer = isOver and null or self.teams[match.hammer],
      stones = byTeam(
        self,
        function(team) return stonesOf(self, isCleared and {} or match.stones, team) end
      ),
      scores = byTeam(self, function(team) return (scoresOf(self, match, team)) end),
      extra_end_score = byTeam(
        self,
        function(team) return select(2, scoresOf(self, match, team)) end
      ),
      thinking_time_remaining = clocks(self, match),
      game_result = isOver and { winner = self.teams[match.winner] or null, reason = reason }
        or null,
    },
  }
end

return messages
