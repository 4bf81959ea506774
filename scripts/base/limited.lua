-- Libraries for code that runs in this process under a hook. No hook runs inside a C function, so a call
-- that could take too long is refused beforehand.
local environment = require("base.environment")
local fail = require("base.errors").fail
local hogline = require("hogline")
local tables = require("base.tables")

local limited = {}

local MOST_STEPS = 1e8

---The most that matching a pattern could take: each repetition may start anywhere after the last.
local function matchingSteps(text, pattern)
  local steps, length = 1, #tostring(text)
  -- Not as methods, which while they are limited would come back here.
  local bare = string.gsub(string.gsub(tostring(pattern), "%%.", "x"), "%b[]", "x")
  for i = 1, 1 + select(2, string.gsub(bare, "[*+?-]", "")) do
    steps = steps * (length + i) / i
  end
  return steps
end

local function listSteps(list) return type(list) == "table" and #list or 0 end

local STEPS = {
  [string.find] = matchingSteps,
  [string.match] = matchingSteps,
  [string.gmatch] = matchingSteps,
  [string.gsub] = matchingSteps,
  [string.rep] = function(text, count) return text == "" and count or 0 end,
  [table.move] = function(_, from, to) return to + 0.0 - from end,
  [table.insert] = listSteps,
  [table.remove] = listSteps,
  [hogline.simulateOdds] = function(_, shots, options)
    return 100 * #shots * (options.samples or #(options.slips or "") + 100)
  end,
}

---@param library table<string, unknown>
---@return table<string, unknown>
function limited.copy(library)
  local copy = tables.copy(library)
  for name, work in pairs(library) do
    copy[name] = STEPS[work]
        and function(...)
          local known, steps = pcall(STEPS[work], ...)
          if known and (tonumber(steps) or 0) > MOST_STEPS then
            fail("%s would take too long", name)
          end
          return work(...)
        end
      or work
  end
  return environment.lend(copy)
end

local STRING, STRINGS = limited.copy(string), getmetatable("")

---@return table to be closed. Until then, a string's own methods are limited too.
function limited.methods()
  STRINGS.__index = STRING
  return setmetatable({}, { __close = function() STRINGS.__index = string end })
end

return limited
