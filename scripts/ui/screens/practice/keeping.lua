-- Keeps a board that was set up by hand, for the next time that the game starts.

local lastboard = require("store.lastboard")
local notices = require("ui.kit.notices")
local position = require("store.position")

local keeping = {}

---Begun afresh for each position that is opened.
---@class Keeping
---@field isByHand? boolean it has been changed, other than by a throw or by tuning
---@field text? string that the file was last known to hold of it
---@field seen? Position the last that was looked at

---@param ui Ui
---@return Position? the board that was kept, if there is one
---@return Keeping
function keeping.restore(ui)
  local restored, text
  notices.attempt(ui, "Your last board cannot be opened.", function()
    restored, text = lastboard.load()
  end)
  return restored, { text = text }
end

---@param self Board
local function write(self)
  local kept = self.keeping
  local text = position.text(self.position)
  if text == kept.text then return end
  if lastboard.holds(text) then
    kept.text = text
  elseif kept.isByHand or kept.text then
    local name = lastboard.write(text, kept.text)
    kept.text = text
    if name then notices.announce(self.ui, ("The board before this is kept as %s"):format(name)) end
  end
end

---@param self Board
function keeping.keep(self)
  if self.position == self.keeping.seen then return end
  self.keeping.seen = self.position
  notices.attempt(self.ui, "The board was not saved.", write, self)
end

---A stone or a slider that is being moved changes the position in every frame.
---@param self Board
---@return boolean
function keeping.hasSettled(self)
  for _, action in pairs(self.ui.input.held) do
    if action.name ~= "other" then return false end
  end
  return self.drag == nil
end

return keeping
