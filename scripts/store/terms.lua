-- The terms of a game as they are stored: whole, so that they outlive the files that they came from. Records,
-- bonspiels, arenas and tuning runs all keep these, and are on the same terms only if these are the same.
local digest = require("base.digest")
local errors = require("base.errors")
local files = require("base.files")
local ices = require("match.ices")
local levels = require("store.levels")
local library = require("base.library")
local modes = require("store.modes")
local shape = require("base.shape")
local tables = require("base.tables")

local terms = {}

---@class StoredTerms
---@field modeName string
---@field iceName string
---@field mode Mode
---@field level Level
---@field knobs hogline.Knobs
---@field rules { name: string, path?: string, scoring?: Scoring }
---@field scenario? integer
---@field ends integer
---@field error number

local RULES = shape.record({
  { "name", shape.label, required = true },
  { "path", shape.text },
  { "scoring", shape.oneOf("usual", "own") },
})

---@return Field[] for `shape.whole`
function terms.fields()
  return {
    { "modeName", shape.label },
    { "iceName", shape.label },
    { "mode", modes.check },
    { "level", levels.check },
    { "knobs", shape.table },
    { "rules", RULES },
    { "scenario", shape.number(1, modes.MOST_SCENARIOS, true), required = false },
    { "ends", shape.number(1, modes.MOST_ENDS, true) },
    { "error", shape.number(0, 3) },
  }
end

---@param mode Mode
---@return Mode without the folders of the files that it names, which nothing stored needs
function terms.shareable(mode)
  local shared = tables.copy(mode)
  for _, field in ipairs({ "ice", "rules", "level", "opponent" }) do
    if (mode[field] or ""):find("/") then shared[field] = library.nameOf(mode[field]) end
  end
  return shared
end

---@param own Terms
---@return StoredTerms
function terms.stored(own)
  return {
    modeName = own.modeFile.name,
    iceName = own.iceFile.name,
    mode = terms.shareable(own.mode),
    level = own.level,
    knobs = own.knobs,
    rules = {
      name = own.rules.name,
      path = library.reference("rules", own.rules.path):match("^/.*"),
      scoring = own.rules.scoring,
    },
    scenario = own.scenario,
    ends = own.ends,
    error = own.errorScale,
  }
end

---It has no files, players or seed yet. A stranger's file must never choose what code is run, so the rules
---are only named.
---@param stored StoredTerms that `terms.fields` have checked
---@return Terms
function terms.restore(stored)
  ---@diagnostic disable-next-line: missing-fields
  return {
    modeFile = { name = stored.modeName, path = "" },
    iceFile = { name = stored.iceName, path = "" },
    mode = stored.mode,
    level = stored.level,
    knobs = errors.within({ lead = "knobs: " }, ices.change, nil, stored.knobs),
    rules = tables.copy({ path = "" }, stored.rules) --[[@as RulesFile]],
    scenario = stored.scenario,
    ends = stored.ends,
    errorScale = stored.error,
  }
end

---@param rules RulesFile that has been loaded
---@return table<string, string|false> what has been read of it that is not the game's own, by names that hold in any folder
function terms.rulesSources(rules)
  local folder = rules.path:match("^.*/")
  local sources = {}
  for path, text in pairs(rules.sources) do
    local isOurs = path:find(files.home .. "/scripts/rules/", 1, true) == 1
    if not isOurs then sources[path:sub(#folder + 1)] = text end
  end
  return sources
end

---@param own Terms
---@return string which is the same only for the same terms, under the same text of the rules
function terms.digest(own)
  local stored = terms.stored(own)
  stored.rules.path = nil
  return digest.ofData({ stored, terms.rulesSources(own.rules) })
end

return terms
