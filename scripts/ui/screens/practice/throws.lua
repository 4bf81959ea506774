-- What becomes of a stone thrown on the practice board.
local board = require("ui.screens.practice.board")
local commentary = require("text.commentary")
local goal = require("match.goal")
local hogline = require("hogline")
local navigation = require("ui.kit.navigation")
local position = require("store.position")
local tables = require("base.tables")
local words = require("text.words")

local throws = {}

---@class Outcome: Card
---@field made? boolean
---@field next? table<string, unknown> the changes that go on from it

---@param self Board
---@param outcome Outcome
---@param aim Goal
local function judgeDrill(self, outcome, aim)
  local match, before = self.game.match, self.position
  local result = {
    team = match.plays[1].team,
    before = before.stones,
    after = match.stones,
    report = self.report,
    shot = match.plays[1].shot,
  }
  local miss, lying = goal.miss(aim, result) or 0, commentary.lying(match)
  outcome.made, outcome.overHouse =
    goal.isMade(aim, result), aim.stop and aim.stop.x < -hogline.SHEET.houseRadius
  outcome.caption, outcome.title =
    before.title or "Drill", outcome.made and "Made it" or "Not quite"
  if miss > 0 then
    local by = words.length(miss + 0.005, self.settings)
    outcome.text = ("%s It misses the ring by %s."):format(outcome.text, by)
  end
  if lying then outcome.text = ("%s %s."):format(outcome.text, lying) end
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
  self.outcome = {
    caption = "End over",
    title = match.verdict and match.verdict.points and commentary.endResult(match)
      or "The sheet is full",
    text = ("It %s."):format(
      match.plays[1].verdict.foul or commentary.outcome(before.stones, self.report, self.settings)
    ),
    next = hasRoom and changes or nil,
  }
  if before.goal then judgeDrill(self, self.outcome, before.goal) end
  self.game.phase, self.game.selected = "over", 1
end

---@param self Board
---@return MenuItem[]
function throws.choices(self)
  local outcome, drill = assert(self.outcome), self.position.goal and board.nextDrill(self)
  local list = { { label = "Try again", act = function() board.undo(self) end } }
  local function goOn() navigation.go(self.ui, "practice", position.read(assert(drill), {})) end
  if drill then
    table.insert(list, outcome.made and 1 or 2, { label = "Next drill", act = goOn })
  end
  local function keep() board.change(self, outcome.next) end
  if outcome.next then table.insert(list, { label = "Keep this position", act = keep }) end
  return list
end

return throws
