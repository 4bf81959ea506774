-- The ways in for a skip or a coach.
local archive = require("store.archive")
local commentary = require("text.commentary")
local dialog = require("ui.kit.dialog")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")

---@class Study: Dialog
---@field unfinished? Match a chart

---@param self Study
---@return MenuItem[]
local function items(self)
  local list = {
    {
      label = "Which shot?",
      note = "Set a house up on the board, and compare your calls with the champion’s.",
      act = navigation.to(self.ui, "practice"),
    },
    {
      label = "Chart a game",
      note = "Follow a real game from behind the glass, and see where it turned.",
      act = navigation.to(self.ui, "chartmenu"),
    },
    {
      label = "Scoreboard table",
      note = "The chance of winning at every score, and whether to blank or take one.",
      act = navigation.to(self.ui, "odds"),
    },
    {
      label = "Season report",
      note = "Results, shooting and the costliest stones of your latest games, on a page to print.",
      act = navigation.to(self.ui, "report"),
    },
  }
  local chart = self.unfinished
  if chart then
    local resume = navigation.to(self.ui, "charting", chart.chartFile)
    local function act() notices.attempt(self.ui, "That cannot be opened.", resume) end
    table.insert(list, 1, { label = "Go on charting", note = commentary.summary(chart), act = act })
  end
  return list
end

return dialog.screen("Study", items, function(self) self.unfinished = archive.unfinishedChart() end)
