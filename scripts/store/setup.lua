-- Turns what was asked for, on the command line or the title screen, into the terms of a match.
local chance = require("base.chance")
local datafile = require("base.datafile")
local errors = require("base.errors")
local fail = require("base.errors").fail
local icefiles = require("store.icefiles")
local levels = require("store.levels")
local library = require("base.library")
local modes = require("store.modes")
local roster = require("players.roster")
local rulesfile = require("match.rulesfile")
local shape = require("base.shape")
local strings = require("base.strings")

local setup = {}

---@class Choices: Limits
---@field mode? string
---@field rules? string
---@field level? string
---@field scenario? integer
---@field ice? string
---@field set? string[] such as "curl=0.03"
---@field red? string
---@field yellow? string
---@field typed? Typed
---@field ends? integer
---@field seed? integer
---@field hammer? hogline.Team
---@field error? number

---@alias Range { [1]: number, [2]: number, isWhole?: boolean }

---@type table<string, Range> of each choice that is a number
setup.RANGES = {
  scenario = { 1, modes.MOST_SCENARIOS, isWhole = true },
  ends = { 1, modes.MOST_ENDS, isWhole = true },
  seed = { 0, chance.LARGEST_SEED, isWhole = true },
  error = { 0, 3 },
  think = { 0.01, 3600 },
  memory = { 8, 65536, isWhole = true },
}

---@param names string of some of the choices, with spaces between
---@return Field[] for `shape.record`
function setup.fields(names)
  local fields = {}
  for name in names:gmatch("%S+") do
    local range = setup.RANGES[name]
    local check = range and shape.number(range[1], range[2], range.isWhole) or shape.text
    table.insert(fields, { name, name == "hammer" and shape.team or check })
  end
  return fields
end

---Runs the file once, so that a mistake in it is told before any stone is thrown.
---@param given string a name or a path
---@return RulesFile
function setup.rules(given)
  local entry = library.find("rules", given)
  local rules = { name = strings.tidy(entry.name, 60), path = entry.path }
  rulesfile.reload(rules)
  return rules
end

---What a mode names need be here only if it is to be used.
---@param mode Mode
---@param choices Choices
---@return Mode
local function checkNames(mode, choices)
  local chosen =
    { ice = choices.ice, rules = choices.rules, level = choices.level, opponent = choices.yellow }
  for _, kind in ipairs({ "ice", "rules", "level", "opponent" }) do
    if mode[kind] and not chosen[kind] then
      local _, problem = errors.try(
        function()
          return kind == "opponent" and roster.player(mode[kind]) or library.find(kind, mode[kind])
        end
      )
      if problem then errors.failField(kind, "%s: %s", kind, problem) end
    end
  end
  return mode
end

---@param choices Choices
---@param own? Mode one that has no file, instead of the choices'
---@return Terms
function setup.terms(choices, own)
  local modeFile = own and { name = own.title or "custom", path = "" }
    or library.find("mode", choices.mode or modes.DEFAULT)
  local mode = own
    or datafile.read(
      modeFile.path,
      function(data) return checkNames(modes.check(data), choices) end
    )
  local knobs, iceFile = icefiles.chosen(choices, mode.ice)
  if (choices.scenario or 1) > #(mode.scenarios or { "the game" }) then
    fail("the %s mode has no scenario %d", modeFile.name, choices.scenario)
  end
  local level, levelFile = levels.find(choices.level or levels.defaultFor(mode))
  if choices.hammer then
    mode.lastStoneDraw, level.drawForHammer = nil, false
  end
  return {
    hammer = choices.hammer,
    errorScale = choices.error or 1,
    scenario = choices.scenario,
    mode = mode,
    modeFile = modeFile,
    level = level,
    levelFile = levelFile,
    rules = setup.rules(choices.rules or mode.rules or modes.STANDARD_RULES),
    iceFile = iceFile,
    knobs = knobs,
    players = roster.pair(
      roster.player(choices.red or roster.HUMAN, choices.typed),
      roster.player(choices.yellow or mode.opponent, choices.typed)
    ),
    ends = choices.ends or mode.ends,
    seed = choices.seed or chance.freshSeed(),
  }
end

return setup
