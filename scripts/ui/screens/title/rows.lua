-- The rows that describe the next game: who plays, and on what.
local errors = require("base.errors")
local files = require("base.files")
local levels = require("store.levels")
local library = require("base.library")
local modes = require("store.modes")
local roster = require("players.roster")
local strings = require("base.strings")
local switches = require("ui.switches")
local tables = require("base.tables")
local throwers = require("text.throwers")
local tuning = require("ui.tuning")
local words = require("text.words")

local rows = {}

local MOST_ENDS_OFFERED = 12
local NOTES = {
  human = "A person, on this device.",
  club = "Plays by rules of thumb. A good first opponent.",
  rival = "Plays out 108 shots before it calls one.",
  champion = "Plays for the game, not the end, and sweeps with a plan.",
}
local ACCURACIES = { 2, 1.5, 1, 0.5, 0 }
local ACCURACY_NAMES =
  { [2] = "Wild", [1.5] = "Loose", [1] = "Like a person", [0.5] = "Sharp", [0] = "Perfect" }

---The menu is made for every event, and a mod folder may hold thousands of files.
---@generic T
---@param self Title
---@param key string
---@param work fun(...): T
---@param ... unknown
---@return T
local function once(self, key, work, ...)
  self.read[key] = self.read[key] or work(...)
  return self.read[key]
end

---A row that steps through the names on offer.
---@param self Title
---@param field string of the choices
---@param label string
---@param kind Kind
---@param default string
---@return MenuItem
local function choiceItem(self, field, label, kind, default)
  local current, given = self.choices[field] or default, self.given[field]
  local function offered()
    local isPlayer = kind == "opponent"
    local names = isPlayer and roster.choices() or library.names(kind)
    if isPlayer then table.insert(names, 1, roster.HUMAN) end
    if given and not tables.includes(names, given) then table.insert(names, given) end
    return names
  end
  local function act(step)
    local names = once(self, field, offered)
    self.choices[field], self.problem = tables.cycle(names, current, step), nil
  end
  local value = strings.capitalised(library.nameOf(current:gsub("/+$", "")))
  return { label = label, value = value, act = act }
end

---@param self Title
---@param team hogline.Team
---@param default string
---@return MenuItem
local function playerItem(self, team, default)
  local item = choiceItem(self, team, strings.capitalised(team), "opponent", default)
  local current = self.choices[team] or default
  item.team = team
  item.note = NOTES[current] or "One of your own opponents."
  if not current:find("[,:]") then return item end
  local given, problem =
    errors.try(once, self, "player " .. current, roster.player, current, self.choices.typed)
  if given and given.lineup then
    item.value = "Team " .. given.name
    item.note = throwers.describe(given)
  elseif given then
    item.value = strings.capitalised(roster.label(given))
  else
    item.value = "(broken)"
    item.note = files.readable(assert(problem))
  end
  return item
end

---One that cannot be read is still shown, with the reason.
---@param store { check: fun(data: table): any } of modes or of levels
---@param read fun(name: string): unknown
---@param name string
---@return any
local function readOrExplain(store, read, name)
  local found, problem = errors.try(read, name)
  return found or store.check({ title = "(broken)", description = files.readable(assert(problem)) })
end

---@param name string
---@return Mode
local function findMode(name) return modes.read(library.find("mode", name).path) end

---@param self Title
---@param mode Mode
---@return MenuItem
local function modeItem(self, mode)
  local item, choices = choiceItem(self, "mode", "Game", "mode", modes.DEFAULT), self.choices
  local step = item.act
  item.value, item.note = mode.title or item.value, mode.description
  function item.act(direction)
    step(direction)
    -- Each game brings its own length, ice and rules.
    choices.ends, choices.ice, choices.scenario, choices.rules = nil, nil, nil, nil
  end
  return item
end

---@param self Title
---@param scenarios Scenario[]
---@return MenuItem
local function scenarioItem(self, scenarios)
  local choices = self.choices
  local chosen = math.min(choices.scenario or 1, #scenarios)
  return {
    label = "Scenario",
    value = scenarios[chosen].name,
    note = not self.services.ui.input.isTouch
        and ("Keys 1 to %d switch between them during a game."):format(#scenarios)
      or nil,
    act = function(step) choices.scenario = (chosen - 1 + step) % #scenarios + 1 end,
  }
end

---@param self Title
---@param mode Mode
---@param level Level
---@return MenuItem
local function levelItem(self, mode, level)
  local item = choiceItem(self, "level", "Level", "level", levels.defaultFor(mode))
  item.value, item.note = level.title or item.value, level.description
  return item
end

---@param choices Choices
---@param mode Mode
---@param level Level
---@return MenuItem
local function accuracyItem(choices, mode, level)
  local scale, typical =
    choices.error or 1, "An opponent’s typical miss is %.0f cm of weight and %.0f cm of broom."
  return {
    label = "Accuracy",
    value = ACCURACY_NAMES[scale] or ("%g × the miss"):format(scale),
    note = scale == 0 and "An opponent throws every stone exactly as it was called."
      or typical:format(
        100 * scale * mode.runError * level.weightError,
        100 * scale * mode.broomError * level.lineError
      ),
    act = function(step) choices.error = tables.cycle(ACCURACIES, scale, step) end,
  }
end

---@param self Title
---@param mode Mode
---@return MenuItem
local function iceItem(self, mode)
  local item, tuned =
    choiceItem(self, "ice", "Ice", "ice", mode.ice), tuning.own(self.services.tuning)
  local name = library.nameOf(self.choices.ice or mode.ice)
  item.note = "Tune the ice to make your own, from the title or in a game."
  if tuned and strings.folded(tuned.file.name) == strings.folded(name) then
    item.value = item.value .. " (tuned)"
  elseif tuned then
    item.note = ("Choose %s to play on the ice that you have tuned."):format(
      strings.capitalised(tuned.file.name)
    )
  end
  return item
end

---@param self Title
---@return MenuItem[]
---@return string opponent unless another is chosen. Until a player has won a game, Club stands in for Rival.
---@return string such as "Three ends against Club"
function rows.of(self)
  local choices, chosen = self.choices, self.services.settings
  local modeName = choices.mode or modes.DEFAULT
  local mode = once(self, "mode " .. modeName, readOrExplain, modes, findMode, modeName)
  local levelName = choices.level or levels.defaultFor(mode)
  local level = once(self, "level " .. levelName, readOrExplain, levels, levels.find, levelName)
  local ends, opponent =
    choices.ends or mode.ends,
    mode.opponent == "rival" and not chosen.hasWon and "club" or mode.opponent
  local function changeEnds(step) choices.ends = (ends - 1 + step) % MOST_ENDS_OFFERED + 1 end
  local list = {
    modeItem(self, mode),
    levelItem(self, mode, level),
    playerItem(self, "red", roster.HUMAN),
    playerItem(self, "yellow", opponent),
    accuracyItem(choices, mode, level),
    {
      label = "Ends",
      value = tostring(ends),
      act = changeEnds,
      note = "A tie goes to extra ends.",
    },
    iceItem(self, mode),
    switches.item(chosen, "delivery"),
  }
  local about = ("%s %s"):format(
    strings.capitalised(words.count(ends)),
    ends == 1 and "end" or "ends"
  )
  if modeName ~= modes.DEFAULT then about = ("%s: %s"):format(list[1].value, about:lower()) end
  if (choices.red or roster.HUMAN) ~= roster.HUMAN then
    about = ("%s, %s v %s"):format(about, list[3].value, list[4].value)
  elseif (choices.yellow or opponent) == roster.HUMAN then
    about = about .. " for two players"
  else
    about = about .. " against " .. list[4].value
  end
  if #(mode.scenarios or {}) > 1 then table.insert(list, scenarioItem(self, mode.scenarios)) end
  return list, opponent, about
end

return rows
