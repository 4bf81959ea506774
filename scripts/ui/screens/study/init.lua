-- The ways in for a skip or a coach.
local dialog = require("ui.kit.dialog")
local navigation = require("ui.kit.navigation")

---@param self Dialog
---@return MenuItem[]
local function items(self)
  return {
    {
      label = "Which shot?",
      note = "Set a house up on the board, and compare your calls with the champion’s.",
      act = navigation.to(self.ui, "practice"),
    },
  }
end

return dialog.screen("Study", items)
