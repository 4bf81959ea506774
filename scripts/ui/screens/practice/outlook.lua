-- The thrower's chance of winning from the board's position. Asking also has the champion ready for "Which shot?".
local state = require("match.state")
local strings = require("base.strings")
local words = require("text.words")
local yardstick = require("analysis.yardstick")

local outlook = {}

---@class Outlook
---@field match Match that it is for
---@field request table
---@field chance? number
---@field isDone? boolean

---@param self Board
---@return boolean isThinking
function outlook.update(self)
  if self.drag or not yardstick.canJudge(self.match) then return false end
  if not self.outlook or self.outlook.match ~= self.match then
    self.outlook = { match = self.match, request = yardstick.request({ self.match }) }
  end
  local known = assert(self.outlook)
  if known.isDone then return false end
  local reply = yardstick.fetch(self.ui.services.champion, known.request, false)
  known.isDone = reply ~= nil
  known.chance = reply and reply.answer and reply.answer.chances[1]
  return true
end

---@param self Board
---@return string? such as "Red 62% to win"
function outlook.text(self)
  local known = self.outlook
  if not (known and known.match == self.match and known.chance and self.game.phase == "aiming") then
    return nil
  end
  return ("%s %s to win"):format(
    strings.capitalised(state.thrower(self.match)),
    words.chance(known.chance)
  )
end

return outlook
