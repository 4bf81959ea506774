-- Asks for a name, and saves the practice board's position under it.
local board = require("ui.screens.practice.board")
local errors = require("base.errors")
local files = require("base.files")
local library = require("base.library")
local naming = require("ui.kit.naming")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local position = require("store.position")

---@class SavingScreen: Screen
local screen = { isDialog = true }

---@class Saving
---@field board Board
---@field naming Naming
---@field refusal? string

---@param saved Board
---@return Saving
function screen.open(_, saved)
  local own = board.ownFile(saved)
  local name = own and own.name or library.unusedName("position", "position-1")
  return { board = saved, naming = naming.new(name, "A name for this position") }
end

---Asks twice before it replaces a file.
---@param self Saving
local function save(self)
  local field, saved = self.naming, self.board
  local taken = library.named("position", field.text)
  if taken and not taken.bundled then
    local losesGoal = position.read(taken.path, {}).goal and not saved.position.goal
    local cost = losesGoal and ", and lose its goal" or nil
    naming.askTwice(field, ('a position named "%s"'):format(taken.name), cost)
  end
  local path = position.save(saved.position, field.text, { replace = field.replace })
  saved.entry = library.find("position", path)
  navigation.go(saved.ui, "back")
  notices.announce(saved.ui, "Saved " .. files.shorten(saved.entry.path))
end

---@param self Saving
function screen.handle(self, action)
  local done = action.down and naming.handle(self.naming, action)
  if done == "cancel" then return navigation.go(self.board.ui, "back") end
  local problem = done == "save" and select(2, errors.try(save, self))
  if done then self.refusal = problem and files.readable(problem) or nil end
end

---@param self Saving
function screen.draw(self)
  local note = ("It goes in %s/"):format(files.shorten(library.userFolder("position")))
  local says = { title = "Save this position", note = note }
  naming.drawCard(self.board.ui, self.naming, says, self.refusal)
end

return screen
