-- What becomes of a stone thrown on the practice board.
local board = require("ui.screens.practice.board")
local commentary = require("text.commentary")
local goal = require("match.goal")
local goals = require("text.goals")
local position = require("store.position")
local tables = require("base.tables")
local targets = require("ui.game.targets")

local throws = {}

---@class Outcome
---@field title string
---@field note string
---@field isMissed? boolean
---@field next? table<string, unknown> the changes that go on from it

---@param self Board
---@return Outcome
local function outcomeOf(self)
  local match = self.game.match
  local aim = self.position.goal
  local result = targets.result(match, self.position.stones, self.report)
  if aim and goal.isMade(aim, result) then
    return { title = "Made it", note = goals.achieved(aim, result, self.settings) }
  elseif aim then
    return { title = "Not quite", note = goals.missing(aim, result, self.settings), isMissed = true }
  end
  local isScored = match.verdict and match.verdict.points
  local what = match.plays[1].verdict.foul
    or commentary.outcome(result.before, self.report, self.settings, result.after)
  local title = isScored and commentary.endResult(match) or "The sheet is full"
  return { title = title, note = ("It %s."):format(what) }
end

---Moves on to the next stone or, after a drill or an end's last stone, stops to say how it went.
---@param self Board
function throws.finish(self)
  local match, before = self.game.match, self.position
  local changes = {
    stones = match.stones,
    toCome = before.toCome - 1,
    goal = false,
    title = false,
    description = false,
  }
  local hasRoom = position.mostToCome(tables.copy(before, changes)) > 0
  if hasRoom and changes.toCome > 0 and not before.goal then return board.advance(self, changes) end
  self.outcome = outcomeOf(self)
  self.outcome.next = hasRoom and changes or nil
  self.game.phase = "over"
  self.game.selected = 1
end

---@param self Board
local function showShot(self)
  board.show(self)
  targets.show(self.game, self.position.goal)
end

---@param self Board
---@return Said
function throws.card(self)
  local outcome = assert(self.outcome)
  local items = { { label = "Try again", act = function() board.undo(self) end } }
  if outcome.isMissed then
    table.insert(items, { label = "Show me a shot", act = function() showShot(self) end })
  end
  local function keep() board.change(self, outcome.next) end
  if outcome.next then
    table.insert(items, { label = "Keep this position", act = keep, isBeside = outcome.isMissed })
  end
  return { title = { outcome.title }, note = outcome.note, items = items }
end

return throws
