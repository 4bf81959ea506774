-- The player's preferences.
local dialog = require("ui.kit.dialog")
local navigation = require("ui.kit.navigation")
local switches = require("ui.switches")

local NAMES = { "delivery", "calling", "help", "view", "units", "hand", "muted", "calm" }

---@param self Dialog
---@return MenuItem[]
local function items(self)
  local list = {}
  for i, name in ipairs(NAMES) do
    list[i] = switches.item(self.settings, name)
  end
  local fullScreen = switches.item(self.settings, "fullScreen")
  function fullScreen.act() switches.toggleFullScreen(self.ui, self.settings) end
  table.insert(list, fullScreen)
  table.insert(list, { label = "Overlays", act = navigation.to(self.ui, "overlays") })
  return list
end

return dialog.screen("Settings", items)
