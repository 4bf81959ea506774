-- Changes the game that the title screen offers.
local dialog = require("ui.kit.dialog")
local games = require("ui.games")
local menu = require("ui.kit.menu")
local rows = require("ui.screens.title.rows")

---@class Setup: Dialog
---@field title Title

---@param self Setup
---@return MenuItem[]
local function items(self)
  local title = self.title
  local list, opponent, about = rows.of(title)
  local play = menu.attempt(title, games.start, title.services, { yellow = opponent })
  table.insert(list, 1, { label = "Play", note = title.problem or about, act = play })
  return list
end

return dialog.screen("Change the game", items, function(self, title) self.title = title end)
