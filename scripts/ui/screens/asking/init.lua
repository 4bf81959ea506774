-- The menu of "Which shot?": who is throwing, and what to do with the chosen call.
local aiming = require("ui.game.call.aiming")
local choosing = require("ui.choosing")
local compared = require("text.compared")
local dialog = require("ui.kit.dialog")
local library = require("base.library")
local navigation = require("ui.kit.navigation")
local question = require("ui.screens.which.question")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")

---@class Asking: Dialog
---@field which Which
---@field throwers table<hogline.Team, string> as they have been chosen here

---@param which Which
---@return MenuItem
local function skipItem(which)
  local function act(step)
    which.skip = tables.cycle(library.names("opponent"), which.skip, step)
    question.change(which, {})
  end
  local note = "Whose call is A. Your own opponent is read afresh each time."
  return {
    label = "Skip",
    value = strings.capitalised(library.nameOf(which.skip)),
    note = note,
    act = act,
  }
end

---@param self Asking
local function lineUp(self)
  local which = self.which
  local shot = which.chosen.perfect.shot
  local now = question.position(which)
  local isOnBoard = which.board and not which.earlier[1]
  navigation.go(self.ui, "back")
  navigation.go(self.ui, "back")
  if not isOnBoard then navigation.go(self.ui, "practice", now) end
  local board = assert(self.ui.services.board)
  aiming.take(board.game.match, board.aim, shot)
  board.aim.isOwn = true
end

---@param self Asking
---@return MenuItem[]
local function items(self)
  local which = self.which
  local call = which.chosen
  local letter = compared.letter(which.asked, call)
  local function changeTerms(terms) question.change(which, { terms = terms, hasOwnLevel = true }) end
  local function changeTeams(teams) question.change(which, { teams = teams }) end
  local list = { choosing.level(self.ui, which.asked.position.terms, changeTerms) }
  for _, team in ipairs(state.TEAMS) do
    table.insert(list, choosing.throwers(self, team, which.asked.position.teams, changeTeams))
  end
  table.insert(list, skipItem(which))
  table.insert(
    list,
    { label = "Share", act = navigation.to(self.ui, "picture", which.asked.match, {}, nil, which) }
  )
  if call.perfect then
    local note = "Lines it up on the practice board."
    table.insert(
      list,
      { label = "Throw " .. letter, note = note, act = function() lineUp(self) end }
    )
  end
  if call.role == "own" then
    local function act()
      question.remove(which, call)
      navigation.go(self.ui, "back")
    end
    table.insert(list, { label = "Remove " .. letter, act = act, isBeside = call.perfect ~= nil })
  end
  return list
end

return dialog.screen("Which shot?", items, function(self, which)
  self.which = which
  self.throwers = {}
end)
