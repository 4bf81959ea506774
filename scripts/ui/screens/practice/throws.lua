-- What becomes of a stone thrown on the practice board.
local board = require("ui.screens.practice.board")
local commentary = require("text.commentary")
local goal = require("match.goal")
local hogline = require("hogline")
local position = require("store.position")

local throws = {}

---@class Verdict
---@field caption string
---@field title string
---@field text string
---@field made? boolean
---@field overHouse? boolean because what matters is in front of it
---@field next? Position

---The position after a throw, if there is room on the sheet to go on from it.
---@param app App
---@return Position?
local function following(app)
  local before = app.board.position
  local after = position.with(before, {
    stones = app.game.match.stones,
    stonesLeft = before.stonesLeft - 1,
    goal = false,
    title = false,
    description = false,
  })
  return position.mostStonesLeft(after) > 0 and after or nil
end

---Moves on to the next stone or, after a drill or an end's last stone, stops to say how it went.
---@param app App
---@param report hogline.Report
function throws.finish(app, report)
  local self, match, after = app.board, app.game.match, following(app)
  local before, team = self.position, assert(match.plays[1].team)
  if after and after.stonesLeft > 0 and not before.goal then return board.set(app, after) end
  local verdict =
    { next = after, text = ("It %s."):format(commentary.outcome(before.stones, report)) }
  if before.goal then
    local result = { team = team, before = before.stones, after = match.stones, report = report }
    local stop, miss = before.goal.stop, goal.miss(before.goal, result) or 0
    verdict.made = goal.isMade(before.goal, result)
    verdict.overHouse = stop and stop.x < -hogline.SHEET.houseRadius
    if miss > 0 then
      verdict.text = ("%s It misses the ring by %.0f cm."):format(
        verdict.text,
        math.ceil(100 * miss)
      )
    end
    verdict.caption, verdict.title =
      before.title or "Drill", verdict.made and "Made it" or "Not quite"
    local lying = commentary.lying(match, match.stones)
    verdict.text = verdict.text .. (lying and " " .. lying .. "." or "")
  else
    verdict.caption, verdict.title = "End over", commentary.endResult(match)
  end
  self.verdict, app.game.phase, app.game.selected = verdict, "judged", 1
end

---@param app App
---@return MenuItem[]
function throws.choices(app)
  local verdict, drill = assert(app.board.verdict), board.nextDrill(app.board)
  local list = { { label = "Try again", act = function() board.undo(app) end } }
  if drill and app.board.position.goal then
    table.insert(
      list,
      verdict.made and 1 or 2,
      { label = "Next drill", act = function() board.openFile(app, drill) end }
    )
  end
  if verdict.next then
    table.insert(
      list,
      { label = "Keep this position", act = function() board.set(app, verdict.next) end }
    )
  end
  return list
end

return throws
