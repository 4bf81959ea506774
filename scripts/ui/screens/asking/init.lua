-- The menu of "Which shot?": who is throwing, and what to do with the chosen call.
local aiming = require("ui.game.call.aiming")
local compared = require("text.compared")
local dialog = require("ui.kit.dialog")
local library = require("base.library")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local question = require("ui.screens.which.question")
local questions = require("store.questions")
local setting = require("ui.screens.practice.setting")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")

---@class Asking: Dialog
---@field which Which
---@field teams table<hogline.Team, string> as they have been chosen here

local AS_THE_LEVEL = "human"

---@return string[]
local function throwers()
  local choices = { AS_THE_LEVEL, "50%", "60%", "70%", "80%", "90%" }
  for _, isBundled in ipairs({ false, true }) do
    for _, entry in ipairs(library.list("team")) do
      if (entry.bundled == true) == isBundled then table.insert(choices, "team:" .. entry.name) end
    end
  end
  return choices
end

---@param self Asking
---@param team hogline.Team
---@return MenuItem
local function teamItem(self, team)
  local now = self.which.asked.position
  local chosen = now.teams[team]
  local function act(step)
    self.teams[team] = tables.cycle(throwers(), self.teams[team] or AS_THE_LEVEL, step)
    local player = notices.attempt(
      self.ui,
      "That team cannot be used.",
      questions.chosen,
      team,
      self.teams[team]
    )
    if player then
      question.change(self.which, { teams = tables.copy(now.teams, { [team] = player }) })
    end
  end
  return {
    label = "Throwers",
    team = team,
    value = chosen and chosen.lineup and chosen.name or "As the level",
    note = "Players who all shoot one percentage, or a team with its own line-up and sweepers.",
    act = act,
  }
end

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
  local list = { setting.levelItem(self.ui, which.asked.position.terms, changeTerms) }
  for _, team in ipairs(state.TEAMS) do
    table.insert(list, teamItem(self, team))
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
  self.teams = {}
end)
