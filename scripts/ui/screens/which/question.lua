-- The question that is being asked: a position, its calls, and how far they have been worked out.
local comparison = require("analysis.comparison")
local errors = require("base.errors")
local flow = require("ui.game.flow")
local notices = require("ui.kit.notices")
local position = require("store.position")
local questions = require("store.questions")
local roster = require("players.roster")
local scroll = require("ui.kit.scroll")
local tables = require("base.tables")

local question = {}

---@class Which
---@field ui Ui
---@field settings Settings
---@field asked Comparison
---@field chosen Compared
---@field game Game in which a call is made, and whose stage is on show
---@field earlier Position[] from which this one was reached, by a call and then the reply to it
---@field board? Board that it was opened from
---@field replay? Replay or else this, whose stone on show was played
---@field skip string whose call comes first
---@field isCalling? boolean
---@field naming? Naming a call that is being typed
---@field typed? Compared that call, while the shot is being looked for
---@field refusal? string why there is none
---@field isDone? boolean
---@field scroll Scroll
---@field focus Focus

---@param self Which
---@return boolean whether the first of the position's calls is the one that was really made
local function hasPlayed(self)
  local moment = self.replay and self.replay.moments[self.replay.index]
  return moment ~= nil and moment.play.shot ~= nil and not self.earlier[1]
end

---@param self Which
---@param board Position
function question.ask(self, board)
  if self.asked then comparison.stop(self.asked) end
  self.asked = comparison.begin(board, {
    skip = errors.try(roster.opponent, self.skip),
    seat = self.ui.services.champion,
    hand = self.settings.hand,
    limits = self.settings.choices,
  })
  if hasPlayed(self) then self.asked.calls[2].role = "played" end
  self.chosen = self.asked.calls[#self.asked.calls]
  self.game = flow.new(self, position.match(board), self.game and self.game.stage)
  self.game.isBoard = true
  self.game.isFirst = false
  self.game.isAsking = true
  self.scroll = scroll.new()
  self.isDone = false
end

---@param self Which
---@return Position with the calls that have been made. Words are replaced by their shots.
function question.position(self)
  local calls = {}
  for _, call in ipairs(self.asked.calls) do
    local isWords = type(call.proposal) == "string"
    local kept = isWords and call.glance and tables.copy(call.glance.called, { means = "call" })
    if call.role ~= "skip" then calls[#calls + 1] = kept or not isWords and call.proposal or nil end
  end
  return tables.copy(self.asked.position, { calls = calls })
end

---@param self Which
---@param changes table<string, unknown> to the position
function question.change(self, changes)
  question.ask(self, tables.copy(question.position(self), changes))
end

---@param self Which
---@return boolean
function question.hasRoom(self) return #self.asked.calls <= questions.MOST_CALLS end

---@param self Which
---@param proposal Proposal
---@return Compared
function question.add(self, proposal)
  self.chosen = comparison.add(self.asked, "own", proposal)
  self.isDone = false
  return self.chosen
end

---@param self Which
---@param call Compared
function question.remove(self, call)
  comparison.remove(self.asked, call)
  self.chosen = self.asked.calls[#self.asked.calls]
end

---Asks what the other team should do, once the chosen call has been made.
---@param self Which
function question.goOn(self)
  local after = self.chosen.after
  if not after then return end
  local now = question.position(self)
  table.insert(self.earlier, now)
  local later = { stones = after.stones, toCome = now.toCome - 1, calls = {}, goal = false }
  question.ask(self, tables.copy(now, later))
end

---@param self Which
---@return boolean isThinking
function question.update(self)
  if self.isDone then return false end
  local asked = self.asked
  self.isDone = comparison.advance(asked, false)
  if asked.fault then notices.warn(self.ui, "That cannot be worked out.", asked.fault) end
  local typed = self.typed
  if typed and (typed.glance or typed.refusal) then
    self.typed = nil
    self.refusal = typed.refusal
    if typed.glance then
      self.naming = nil
      self.isCalling = false
    end
  end
  for _, call in ipairs(asked.calls) do
    if call.refusal then
      if call ~= typed then
        notices.warn(self.ui, tostring(call.proposal), errors.new({ cause = call.refusal }))
      end
      question.remove(self, call)
    end
  end
  return true
end

return question
