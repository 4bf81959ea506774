-- Where the play on show can be taken: into a game, to "Which shot?", onto the practice board, or to a friend.
local games = require("ui.games")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local playback = require("ui.screens.replay.playback")
local position = require("store.position")
local state = require("match.state")

local exits = {}

---@param self Replay
---@return boolean
function exits.canTakeOver(self)
  -- A record must have every throw that led to it.
  if self.match.isChart then return false end
  return self.moments[self.index] ~= nil or self.match.state ~= "over"
end

---@param self Replay of a chart in the games folder
local function chartOn(self)
  local ui = self.ui
  navigation.go(ui, "back")
  if ui.screens[#ui.screens].name == "charting" then return end
  notices.attempt(ui, "That cannot be opened.", navigation.go, ui, "charting", self.match.chartFile)
end

---@param self Replay
function exits.takeOver(self)
  if self.match.chartFile then return chartOn(self) end
  if not exits.canTakeOver(self) then return end
  local ui = self.ui
  notices.attempt(ui, "It can only be watched.", games.takeOver, ui, self.match, self.index - 1)
end

---@param self Replay
---@return boolean
function exits.canPractise(self)
  local moment = self.moments[self.index]
  return state.isCallable(moment and moment.before or self.shown)
end

---@param self Replay
function exits.practise(self)
  if not exits.canPractise(self) then return end
  playback.jump(self, self.index)
  navigation.go(self.ui, "practice", position.of(self.shown))
end

---@param self Replay
---@return boolean
function exits.canReview(self) return playback.hasChoice(self) or self.swings[1] ~= nil end

---Where there is no call to make, it goes to the stone that decided the game.
---@param self Replay
function exits.review(self)
  if not exits.canReview(self) then return end
  playback.jump(self, playback.hasChoice(self) and self.index or self.decider or self.swings[1])
  navigation.go(self.ui, "which", { replay = self })
end

---@param self Replay
function exits.share(self)
  navigation.go(self.ui, "picture", self.shown, self.moments, self.isAlone and self.index or nil)
end

return exits
