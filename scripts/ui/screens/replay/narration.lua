-- What the deck says about the play on show.
local commentary = require("text.commentary")
local graph = require("ui.screens.replay.graph")
local marks = require("text.marks")
local playback = require("ui.screens.replay.playback")
local review = require("analysis.review")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local narration = {}

---@param self Replay
---@return Phrase? if the play stands out from the rest
local function distinction(self)
  if self.isAlone then return { widgets.accent("Shot of the game") } end
  if self.index == self.decider then
    return { { "★ ", colour = theme.urgent }, "The deciding stone" }
  end
  for number, index in ipairs(self.swings) do
    if index == self.index then
      return { ("Turning point %d of %d"):format(number, #self.swings) }
    end
  end
end

---@param self Replay
---@return Phrase of how the play on show moved its team's chance
function narration.turning(self)
  local phrase = distinction(self) or { "As it was played" }
  local moment = self.moments[self.index]
  local isMeasured = self.chances and review.isMeasured(moment)
  table.insert(phrase, (" (stone %d)"):format(moment.before.shotNumber))
  if isMeasured then table.insert(phrase, widgets.accent("  " .. graph.swing(self))) end
  -- With no throw to compare, its name is all that is known of the call.
  if self.match.isChart and moment.play.call then table.insert(phrase, "  " .. moment.play.call) end
  return phrase
end

---@param self Replay
---@param isBrief boolean
---@return string
local function detail(self, isBrief)
  local last = self.stage.aftermath
  if last then return last.rule or widgets.plain(last.phrase) .. "." end
  local call = playback.call(self)
  local told = self.stage.told
  if not call then return "" end
  if isBrief or not told then return call .. "." end
  return ("%s. %s."):format(call, marks.account(told.moment, told.marked, self.settings).thrown)
end

---@param self Replay
---@param isBrief boolean how the stone was thrown is told elsewhere
---@return Said
function narration.of(self, isBrief)
  local match = self.shown
  local moment = self.moments[self.index]
  local last = self.stage.aftermath
  if last and match.state == "scored" and last.age > last.seconds and not self.isAlone then
    local title, why, team = commentary.endResult(match, self.settings)
    return { title = { title }, note = why, team = team }
  end
  if not moment and match.state == "over" then
    return { title = { commentary.gameResult(match) }, note = commentary.earlyFinish(match) }
  end
  if not moment then
    local title = match.isChart and "The chart stops here" or "The game stopped here"
    return { title = { title }, note = commentary.lying(match) }
  end
  local play = moment.play
  local who = match.players[play.team].name
  if play.action == "throw" then who = ("%s, stone %d"):format(who, play.shotNumber) end
  if play.action == "notCharted" then
    local title = play.opening and commentary.endTitle(match) or "The rest of the end"
    return { title = { title }, note = "Only its score was charted." }
  end
  local title = distinction(self)
  if title and last and play.shot then return { title = title, note = detail(self, isBrief) } end
  if title then return { title = title, note = ("%s. %s"):format(who, detail(self, isBrief)) } end
  return { title = { who }, note = detail(self, isBrief), team = play.team }
end

return narration
