-- The few things that can be said to a friend.
local dialog = require("ui.kit.dialog")
local navigation = require("ui.kit.navigation")
local protocol = require("friends.protocol")
local visit = require("friends.visit")

---@class Shouting: Dialog
---@field visit Visit

---@param self Shouting
---@return MenuItem[]
local function items(self)
  local list = {}
  for i, words in ipairs(protocol.SHOUTS) do
    local function act()
      visit.send(self.visit, { type = "shout", shout = i })
      navigation.go(self.ui, "back")
    end
    list[i] = { label = words, act = act, isBeside = i % 2 == 0 }
  end
  return list
end

return dialog.screen("Say", items, function(self, current) self.visit = current end)
