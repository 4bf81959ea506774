-- The items of a menu that choose the game, the level and who is throwing.
local levels = require("store.levels")
local library = require("base.library")
local notices = require("ui.kit.notices")
local position = require("store.position")
local questions = require("store.questions")
local strings = require("base.strings")
local tables = require("base.tables")

local choosing = {}

local AS_THE_LEVEL = "human"

---@param ui Ui
---@param terms Terms
---@param change fun(terms: Terms) is given the same level, and the game's own ice and rules
---@return MenuItem
function choosing.game(ui, terms, change)
  local function choose(step)
    local mode = tables.cycle(library.names("mode"), terms.modeFile.name, step)
    local level = { level = terms.level, levelFile = terms.levelFile or false }
    change(tables.copy(position.terms({ mode = mode }), level))
  end
  return {
    label = "Game",
    value = terms.mode.title or terms.modeFile.name,
    act = function(step) notices.attempt(ui, "That game cannot be used.", choose, step) end,
  }
end

---@param ui Ui
---@param terms Terms
---@param change fun(terms: Terms)
---@return MenuItem
function choosing.level(ui, terms, change)
  local function choose(step)
    local level, file = levels.find(tables.cycle(library.names("level"), terms.level.name, step))
    change(tables.copy(terms, { level = level, levelFile = file }))
  end
  return {
    label = "Level",
    value = terms.level.title or strings.capitalised(terms.level.name),
    note = terms.level.description,
    act = function(step) notices.attempt(ui, "That level cannot be used.", choose, step) end,
  }
end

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

---@param screen { ui: Ui, throwers: table<hogline.Team, string> } which keeps its place among the choices
---@param team hogline.Team
---@param teams table<hogline.Team, Player>
---@param change fun(teams: table<hogline.Team, Player>)
---@return MenuItem
function choosing.throwers(screen, team, teams, change)
  local chosen = teams[team]
  local function choose(step)
    screen.throwers[team] = tables.cycle(throwers(), screen.throwers[team] or AS_THE_LEVEL, step)
    change(tables.copy(teams, { [team] = questions.chosen(team, screen.throwers[team]) }))
  end
  return {
    label = "Throwers",
    team = team,
    value = chosen and chosen.lineup and chosen.name or "As the level",
    note = "Players who all shoot one percentage, or a team with its own line-up and sweepers.",
    act = function(step) notices.attempt(screen.ui, "That team cannot be used.", choose, step) end,
  }
end

return choosing
