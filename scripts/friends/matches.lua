-- Makes the match of a game between friends, on its server and on each screen. It is played under the game's own
-- rules, whatever mods are there, so that nobody's choice runs any code.
local chance = require("base.chance")
local library = require("base.library")
local modes = require("store.modes")
local platform = require("base.platform")
local plays = require("store.plays")
local record = require("store.record")
local remote = require("players.kinds.remote")
local roster = require("players.roster")
local setup = require("store.setup")
local shape = require("base.shape")
local state = require("match.state")
local tables = require("base.tables")
local terms = require("store.terms")

local matches = {}

---@type table<string, RulesFile>
local rulesByName = {}

---@param name string
---@return RulesFile
local function bundledRules(name)
  name = shape.oneOf(table.unpack(library.bundledNames("rules")))(name, "its rules")
  rulesByName[name] = rulesByName[name] or setup.rules(library.bundled("rules", name).path)
  rulesByName[name].isShared = true
  return rulesByName[name]
end

---@param names table<hogline.Team, string>
---@param own? hogline.Team that is played at this screen
---@return table<hogline.Team, Player>
function matches.players(names, own)
  local seated = { red = remote.player(names.red), yellow = remote.player(names.yellow) }
  if own then seated[own] = roster.player(roster.HUMAN) end
  return seated
end

---@param stored StoredTerms
---@param names table<hogline.Team, string>
---@param hammer? hogline.Team
---@return Match whose seed nobody could guess
function matches.begin(stored, names, hammer)
  local seed = ("I6"):unpack(platform.randomBytes(6)) % chance.LARGEST_SEED
  local chosen = { players = matches.players(names), seed = seed, hammer = hammer }
  chosen.rules = bundledRules(stored.rules.name)
  return state.new(tables.copy(terms.restore(stored), chosen))
end

---@param offer Offer
---@return StoredTerms
function matches.termsOf(offer)
  local mode = modes.read(library.bundled("mode", offer.mode).path)
  return {
    modeName = offer.mode,
    iceName = offer.ice,
    mode = mode,
    level = tables.copy({ name = "custom" }, offer.level),
    knobs = offer.knobs,
    rules = { name = mode.rules or modes.STANDARD_RULES },
    ends = offer.ends,
    error = 1,
  }
end

---A screen has only the ice as it is read, and takes that for the truth.
---@param match Match
---@param read? Factors
function matches.read(match, read)
  match.conditions = read and { actual = read, read = read, doubt = { friction = 0, curl = 0 } }
end

---@param match Match on a screen
---@param reported Reported
---@return Moment
function matches.make(match, reported)
  local moment = plays.make(match, plays.PLAY(tables.deepCopy(reported.play), "a play"), {})
  matches.read(match, reported.read)
  return moment
end

---@param heading table of a record, which is not changed
---@param made table[] and nor are these
---@param seated table<hogline.Team, Player>
---@return Match
function matches.open(heading, made, seated)
  local match = record.open(tables.copy(tables.deepCopy(heading), { plays = made }))
  match.rules = bundledRules(match.rules.name)
  match.players = seated
  return match
end

return matches
