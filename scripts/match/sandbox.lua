-- Runs a rules file, which may be a stranger's. The game cannot go on without its answers, so unlike
-- an opponent it runs in this process, and is given nothing that a hook could not stop.
local chance = require("base.chance")
local core = require("hogline.core")
local datafile = require("base.datafile")
local environment = require("base.environment")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local hogline = require("hogline")
local limited = require("base.limited")
local places = require("curling.places")
local strings = require("base.strings")
local tables = require("base.tables")

local sandbox = {}

local SECONDS, MEGABYTES, MOST_PRINTS = 1, 64, 200
local TOO_SLOW = ("was still running after %g s (is it stuck in a loop?)"):format(SECONDS)
sandbox.FUNCTIONS =
  { "setUpEnd", "shotOptions", "afterShot", "scoreEnd", "nextHammer", "isOver", "isOutOfStones" }

---The champion's chances hold only where points, the hammer and the finish go as in a bundled game.
---@alias Scoring "usual"|"own"

---@class RulesFile
---@field scoring? Scoring once it has been loaded
---@field name string
---@field path string
---@field sources? table<string, string|false> by path: its text and its helpers', as first read

---A rules file that has been run.
---@class Rules
---@field path string
---@field sources table<string, string|false>
---@field functions table<string, function> with the standard ones for those that it leaves out
---@field key integer[] what `math.random` is drawn from: the seed, the place in the game, and a count
---@field scoring Scoring
---@field prints integer that it may still make

---@param rules Rules
---@return table<string, unknown>
local function globalsFor(rules)
  local function random(low, high)
    rules.key[#rules.key] = rules.key[#rules.key] + 1
    local draw = chance.uniform(table.unpack(rules.key))
    if not low then return draw end
    return (high and low or 1) + math.floor(draw * (high and high - low + 1 or low))
  end
  local stringLibrary, tableLibrary = limited.libraries()
  return {
    math = tables.copy(math, { random = random, randomseed = false }),
    string = stringLibrary,
    table = tableLibrary,
    utf8 = tables.copy(utf8),
    setmetatable = function(object, meta)
      -- A finaliser would run at any later time, with no hook.
      if type(meta) == "table" and rawget(meta, "__gc") ~= nil then
        fail("rules cannot use __gc")
      end
      return setmetatable(object, meta)
    end,
  }
end

---@generic T
---@param rules Rules
---@param work fun(): T
---@return T
local function guarded(rules, work)
  local thread = coroutine.create(work)
  local _ <close> = limited.time(thread, SECONDS, TOO_SLOW)
  local inUse = math.ceil(collectgarbage("count") * 1024)
  local result, problem = environment.resume(thread, rules.path, MEGABYTES, inUse)
  return problem and error(problem) or result
end

---@param rules Rules
---@param own unknown what the file returned
local function checkFunctions(rules, own)
  local function refuse(cause, line)
    error(errors.new({ file = rules.path, line = line or 1, cause = cause }))
  end
  if type(own) ~= "table" then
    refuse("rules must end with `return { scoreEnd = function(match) ... end }`")
  end
  for name, value in pairs(own) do
    local line = type(value) == "function" and environment.placeOf(value, rules.path).line or 1
    line = datafile.lineOf(rules.sources[rules.path] or "", tostring(name)) or line
    local _, misspelt = errors.try(core.checkOptions, { [name] = true }, sandbox.FUNCTIONS)
    if misspelt then
      refuse(misspelt.cause:gsub("^options has no option", "the game never calls"), line)
    end
    if type(value) ~= "function" then refuse(name .. " must be a function, or left out", line) end
  end
end

---@param rules Rules
---@param name string to print under
---@return Environment
local function environmentFor(rules, name)
  local self
  self = environment.new({
    whom = "rules",
    main = rules.path,
    globals = globalsFor(rules),
    provided = '"hogline", bundled rules such as "rules.standard",',
    provide = function(module)
      if module == "hogline" then return environment.lend(hogline) end
      if module == "curling.places" then return environment.lend(places) end
      local path = ("%s/scripts/%s.lua"):format(files.home, (module:gsub("%.", "/")))
      if not (module:match("^rules%.[%w.-]+$") and self.source(path)) then return nil end
      return environment.lend(environment.run(self, path, module, true))
    end,
    source = function(path)
      if rules.sources[path] == nil then
        rules.sources[path] = files.kind(path) == "file" and files.read(path, 1024 * 1024)
      end
      return rules.sources[path] or nil
    end,
    print = function(line)
      rules.prints = rules.prints - 1
      if rules.prints >= 0 then
        io.stderr:write(("[%s] %s\n"):format(name, strings.tidy(line, 300)))
      end
    end,
  })
  return self
end

---@param file RulesFile which gains its sources, if it has none
---@return Rules
function sandbox.load(file)
  file.sources = file.sources or {}
  local rules = { path = file.path, sources = file.sources, key = { 0 }, prints = 0 }
  local self = environmentFor(rules, file.name)
  rules.functions = guarded(rules, function()
    local own, standard = environment.run(self, file.path), self.globals.require("rules.standard")
    checkFunctions(rules, own)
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
      isUsual = all.nextHammer == self.globals.require("rules.doubles").nextHammer
    end
    rules.scoring = (isBundled or isUsual) and "usual" or "own"
    return all
  end)
  return rules
end

---Reads the files again. If they are at fault, the rules stay as they were.
---@param file RulesFile
function sandbox.reload(file)
  local loaded = sandbox.load({ name = file.name, path = file.path })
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
function sandbox.call(rules, call)
  local rule, arguments = rules.functions[call.name], tables.deepCopy(call.arguments)
  rules.key, rules.prints = { table.unpack(call.key) }, call.isQuiet and 0 or MOST_PRINTS
  table.insert(rules.key, 0)
  -- The answer is checked under the same limits, since it may have a metatable.
  return guarded(rules, function()
    local answer, says, foul = rule(table.unpack(arguments))
    local where = tables.copy(environment.placeOf(rule, rules.path), { lead = call.name .. ": " })
    return errors.within(where, call.check, answer, says, foul)
  end)
end

return sandbox
