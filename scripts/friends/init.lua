-- The player's games with friends, and whose turn it is in each. Their servers are asked now and then.
local errors = require("base.errors")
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
  if self.asked == math.min(#self.seats, MOST_ASKED) then self.askAt = platform.now() + ASK_EVERY end
  if message and message.type == "standing" then seat.standing = message end
  self.gone[seat.id] = message and message.isFinal and message.cause or nil
  return true
end

---@param self Friends
---@param seat Place
---@return boolean
function friends.isWaitingOn(self, seat)
  local standing = seat.standing
  local isAsked = standing.wantsRematch == state.OTHER[seat.team]
  return not self.gone[seat.id] and (standing.actor == seat.team or isAsked)
end

---@param seat Place
---@return string
function friends.nameOf(seat)
  return seat.standing.hasJoined and seat.standing.names[state.OTHER[seat.team]] or "Your friend"
end

return friends
