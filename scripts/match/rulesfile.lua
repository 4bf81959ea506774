-- Runs a rules file, which may be a stranger's. The game cannot go on without its answers, so unlike
-- an opponent it runs in this process, and is given nothing that a hook could not stop.
local errors = require("base.errors")
local files = require("base.files")
local places = require("curling.places")
local sandbox = require("base.sandbox")
local tables = require("base.tables")

local rulesfile = {}

local SECONDS = 1
local MEGABYTES = 64
local MOST_PRINTS = 200
rulesfile.FUNCTIONS =
  { "setUpEnd", "shotOptions", "afterShot", "scoreEnd", "nextHammer", "isOver", "isOutOfStones" }

---The champion's chances hold only where points, the hammer and the finish go as in a bundled game.
---@alias Scoring "usual"|"own"

---@class RulesFile
---@field scoring? Scoring once it has been loaded
---@field name string
---@field path string
---@field isShared? boolean it keeps no variable, so that one copy can serve every match
---@field sources? table<string, string|false> by path: its text and its helpers', as first read

---A rules file that has been run.
---@class Rules: Sandbox
---@field functions table<string, function> with the standard ones for those that it leaves out
---@field scoring Scoring

---@param rules Rules
---@param module string
---@return table?
local function provide(rules, module)
  if module == "curling.places" then return sandbox.lend(places) end
  local path = ("%s/scripts/%s.lua"):format(files.home, (module:gsub("%.", "/")))
  if not (module:match("^rules%.[%w.-]+$") and sandbox.source(rules, path)) then return nil end
  return sandbox.lend(sandbox.run(rules, path, module, true))
end

---@param file RulesFile which gains its sources, if it has none
---@return Rules
function rulesfile.load(file)
  local rules ---@type Rules
  rules = sandbox.new({
    whom = "rules",
    name = file.name,
    main = file.path,
    sources = file.sources,
    provide = function(module) return provide(rules, module) end,
    provided = 'bundled rules such as "rules.standard",',
    seconds = SECONDS,
    megabytes = MEGABYTES,
    prints = 0,
  }) --[[@as Rules]]
  file.sources = rules.sources
  rules.functions = sandbox.call(rules, function()
    local own = sandbox.run(rules, file.path)
    local standard = rules.globals.require("rules.standard")
    sandbox.checkFunctions(
      rules,
      own,
      rulesfile.FUNCTIONS,
      "{ scoreEnd = function(match) ... end }"
    )
    local all = tables.copy(standard, own)
    -- The standard count of what a team could still score holds only for standard scoring.
    for _, name in ipairs({ "setUpEnd", "scoreEnd", "isOver" }) do
      if all[name] ~= standard[name] then
        all.isOutOfStones = own.isOutOfStones or function() end
      end
    end
    local isBundled = file.path:find(files.home .. "/scripts/rules/", 1, true) == 1
    local isUsual = all.scoreEnd == standard.scoreEnd and all.isOver == standard.isOver
    if isUsual and not isBundled and all.nextHammer ~= standard.nextHammer then
      isUsual = all.nextHammer == rules.globals.require("rules.doubles").nextHammer
    end
    rules.scoring = (isBundled or isUsual) and "usual" or "own"
    return all
  end)
  return rules
end

---Reads the files again. If they are at fault, the rules stay as they were.
---@param file RulesFile
function rulesfile.reload(file)
  local loaded = rulesfile.load({ name = file.name, path = file.path })
  file.sources = loaded.sources
  file.scoring = loaded.scoring
end

---@class RuleCall
---@field name string of the function
---@field arguments unknown[] of which it is given copies
---@field check fun(...): table makes plain data of its results, or raises an error
---@field key integer[] tells this call from the game's others
---@field isQuiet boolean

---@param rules Rules
---@param call RuleCall
---@return table
function rulesfile.call(rules, call)
  local rule = rules.functions[call.name]
  local arguments = tables.deepCopy(call.arguments)
  rules.prints = call.isQuiet and 0 or MOST_PRINTS
  rules.key = tables.copy(call.key)
  table.insert(rules.key, 0)
  -- The answer is checked under the same limits, since it may have a metatable.
  return sandbox.call(rules, function()
    local answer, says, foul = rule(table.unpack(arguments))
    local where = tables.copy(sandbox.placeOf(rule, rules.main), { lead = call.name .. ": " })
    return errors.within(where, call.check, answer, says, foul)
  end)
end

return rulesfile
