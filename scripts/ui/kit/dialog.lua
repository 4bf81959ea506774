-- Makes a screen out of a menu: a card over the screen before it, which Esc closes.
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")

local dialog = {}

---@class Dialog
---@field ui Ui
---@field settings Settings
---@field selected integer

---@param title string
---@param items fun(self: any): MenuItem[] is given the screen's state
---@param begin? fun(self: any, ...: any) adds to that, from what the screen is opened with
---@return Screen
function dialog.screen(title, items, begin)
  local screen = { isDialog = true }

  function screen.open(services, ...)
    local self = { ui = services.ui, settings = services.settings, selected = 1 }
    if begin then begin(self, ...) end
    return self
  end

  function screen.handle(self, action)
    if action.pressed and action.name == "back" then return navigation.go(self.ui, "back") end
    menu.handle(self.ui, self, items(self), action)
  end

  function screen.draw(self) menu.drawCard(self.ui, self, items(self), title) end

  return screen
end

return dialog
