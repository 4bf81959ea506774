-- Where the play on show can be taken: into a game, onto the practice board, or to a friend.
local games = require("ui.games")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local playback = require("ui.screens.replay.playback")
local position = require("store.position")

local exits = {}

---@param self Replay
---@return boolean
function exits.canTakeOver(self)
  return self.moments[self.index] ~= nil or self.match.state ~= "over"
end

---@param self Replay
function exits.takeOver(self)
  if not exits.canTakeOver(self) then return end
  local ui = self.ui
  notices.attempt(ui, "It can only be watched.", games.takeOver, ui, self.match, self.index - 1)
end

---@param self Replay
---@return boolean
function exits.canPractise(self)
  local moment = self.moments[self.index]
  return (moment and moment.before or self.shown).state == "throwing"
end

---@param self Replay
function exits.practise(self)
  if not exits.canPractise(self) then return end
  playback.jump(self, self.index)
  navigation.go(self.ui, "practice", position.of(self.shown))
end

---@param self Replay
function exits.share(self)
  navigation.go(self.ui, "picture", self.shown, self.moments, self.isAlone and self.index or nil)
end

return exits
