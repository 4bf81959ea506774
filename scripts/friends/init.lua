-- The player's games with friends, and whose turn it is in each. Their servers are asked now and then.
local errors = require("base.errors")
local files = require("base.files")
local line = require("friends.line")
local links = require("friends.links")
local platform = require("base.platform")
local protocol = require("friends.protocol")
local seats = require("friends.seats")
local state = require("match.state")

local friends = {}

-- Seconds between two rounds of asking, and the games that are asked about.
local ASK_EVERY, MOST_ASKED = 20, 20

---@class Friends
---@field seats Place[]
---@field problem? Problem with a seat's file
---@field gone table<string, string> why a game cannot be played any more, by its id
---@field asked integer of the seats, in this round
---@field line? Line to the last of those
---@field askAt number

---@return Friends
function friends.open()
  local list, problem = seats.list()
  return { seats = list, problem = problem, gone = {}, asked = 0, askAt = 0 }
end

---@param self Friends
function friends.hangUp(self)
  if self.line then line.drop(self.line) end
  self.line = nil
end

---@param self Friends
---@return boolean hasChanged
function friends.update(self)
  if not self.line and platform.now() >= self.askAt and self.seats[1] then
    self.asked = self.asked % math.min(#self.seats, MOST_ASKED) + 1
    self.line = line.new(links.socket(self.seats[self.asked]))
  end
  if not self.line then return false end
  local seat = self.seats[self.asked]
  local message, problem = errors.try(line.receive, self.line)
  if message and message.type == "open" then
    line.send(self.line, { type = "hello", version = protocol.VERSION, secret = seat.secret })
    return false
  end
  if not (message or problem) then return false end
  friends.hangUp(self)
  if self.asked == math.min(#self.seats, MOST_ASKED) then
    self.askAt = platform.now() + ASK_EVERY
  end
  if message and message.type == "standing" then seat.standing = message end
  self.gone[seat.id] = message and message.isFinal and message.cause or nil
  -- Its record is all that is left of it.
  if self.gone[seat.id] and files.kind(seats.recordOf(seat, seat.standing.round)) then
    seats.forget(seat)
  end
  return true
end

---@param self Friends
---@param seat Place
---@return boolean
function friends.isWaitingOn(self, seat)
  local standing = assert(seat.standing)
  local isAsked = standing.wantsRematch == state.OTHER[seat.team]
  local isUnseen = not standing.actor and not files.kind(seats.recordOf(seat, standing.round))
  return not self.gone[seat.id] and (standing.actor == seat.team or isAsked or isUnseen)
end

---@param seat Place
---@return string
function friends.titleOf(seat)
  local standing = assert(seat.standing)
  return standing.hasJoined and "v " .. standing.names[state.OTHER[seat.team]] or "Invitation"
end

---@param seat Place
---@return string that tells it from another game with the same friend
function friends.about(seat)
  local since = os.date("%a %d %b, %H:%M", seat.takenAt)
  return ("End %d. Since %s, on %s"):format(math.max(seat.standing.endNumber, 1), since, seat.page)
end

---@param self Friends
---@param seat Place
---@return string such as "Your turn · 2–1", with our own score first
function friends.turnIn(self, seat)
  local standing = assert(seat.standing)
  local other = state.OTHER[seat.team]
  if self.gone[seat.id] then return "Cannot go on" end
  if standing.actor == other and not standing.hasJoined then return "Not opened yet" end
  local stage = standing.actor and (standing.actor == other and "Their turn" or "Your turn")
    or standing.wantsRematch == other and "Rematch?"
    or "Finished"
  return ("%s · %d–%d"):format(stage, standing.score[seat.team], standing.score[other])
end

---@param self Friends
---@param most integer
---@return Place[] that are under way, first those that wait on this player
function friends.current(self, most)
  local list = {}
  for _, isOurs in ipairs({ true, false }) do
    for _, seat in ipairs(self.seats) do
      local isCurrent = isOurs or seat.standing.actor and not self.gone[seat.id]
      list[#list + 1] = #list < most
          and isCurrent
          and friends.isWaitingOn(self, seat) == isOurs
          and seat
        or nil
    end
  end
  return list
end

return friends
