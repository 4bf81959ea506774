-- The replay's menu.
local dialog = require("ui.kit.dialog")
local exits = require("ui.screens.replay.exits")
local input = require("ui.kit.input")
local navigation = require("ui.kit.navigation")
local playback = require("ui.screens.replay.playback")
local switches = require("ui.switches")
local tables = require("base.tables")

---@class Watching: Dialog
---@field replay Replay

---@param self Watching
---@return MenuItem[]
local function items(self)
  local replay = self.replay
  local list = {}
  local function addExit(label, leave, names)
    local act = navigation.afterClosing(self.ui, leave, replay)
    table.insert(list, { label = label, aside = input.label(self.ui.input, names), act = act })
  end
  local function changeSpeed(step) replay.speed = tables.cycle(playback.SPEEDS, replay.speed, step) end
  if exits.canTakeOver(replay) then
    addExit("Play from here", exits.takeOver, { key = "Enter", pad = "X" })
  end
  if exits.canPractise(replay) then
    addExit("Practise this", exits.practise, { key = "B", pad = "Back" })
  end
  addExit("Share", exits.share, { key = "I", pad = "R3" })
  local note = "A page to print, and its figures for a spreadsheet."
  local report = navigation.to(self.ui, "report", replay.match)
  table.insert(list, { label = "Report", note = note, act = report })
  table.insert(list, { label = "Speed", value = ("%g×"):format(replay.speed), act = changeSpeed })
  table.insert(list, switches.item(self.settings, "view"))
  return list
end

return dialog.screen("Replay", items, function(self, replay) self.replay = replay end)
