-- Lua files that hold one table and call nothing: ices, modes, levels, teams, positions and the theme.
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local json = require("base.json")
local keys = require("base.keys")
local sandbox = require("base.sandbox")
local source = require("base.source")

local datafile = {}

-- A data file is a short table. These stop a wrong or hostile one from stalling the game.
local LARGEST = 64 * 1024
-- It stands for the path, which Lua would cut short. The slash is for guard.culprit.
local CHUNK = "/data"
local ALLOWANCE = { main = CHUNK, seconds = 0.5, megabytes = 4 }

-- Without this, `ice = sweep` would quietly mean that `ice` was left out.
local NO_NAMES = setmetatable({}, {
  __index = function(_, name)
    error("unknown name " .. name .. ": text needs quotes, and true and false are in lower case", 2)
  end,
  __newindex = function(_, name) error(name .. " must go inside `return { ... }`", 2) end,
})

---For a kind of file that has only ever had one format.
---@param data table
---@return table data without it
local function withoutFormat(data)
  files.checkFormat(data.format or 1, 1)
  data.format = nil
  return data
end

---@param text string
---@return table
local function evaluate(text)
  local chunk, problem = errors.try(source.compile, text, "=" .. CHUNK, NO_NAMES, CHUNK)
  if problem then
    local lacksReturn = problem.cause:find("unexpected symbol near '{'")
    problem.cause = problem.cause .. (lacksReturn and " (is `return` missing?)" or "")
    error(problem)
  end
  local key, at = keys.repeated(text)
  if at then error(source.givenTwice(text, key, at)) end
  local data = sandbox.call(ALLOWANCE, chunk --[[@as function]])
  if type(data) ~= "table" then fail("must return a table, as in `return { ... }`") end
  return data
end

-- Habits from other notations. Lua reads each as something else, and what it says would only puzzle.
local HABITS = {
  { "=%s*(%-?%d+),(%d+)", "has a decimal comma: write %1.%2, and not %1,%2" },
  { "([%a_][%w_]*)%s*:%s", "has a colon: write %1 = and then its value" },
  { "=%s*#(%x%x%x%x%x%x)", "has a colour from the web: write 0x%1" },
}

---@param text string
---@return Problem?
local function foreignHabit(text)
  for number, line in ipairs(source.bareLines(text)) do
    for _, habit in ipairs(HABITS) do
      local from, to = line:find(habit[1])
      if from then
        return errors.new({ line = number, cause = (line:sub(from, to):gsub(habit[1], habit[2])) })
      end
    end
  end
end

---@generic T
---@param path string
---@param check fun(data: table): T whose complaint about a field is given that field's line
---@param upgrade? fun(data: table): table to the newest format, for a kind of file that has several
---@return T
function datafile.read(path, check, upgrade)
  local text = files.read(path, LARGEST)
  local result, problem = errors.try(
    function() return check((upgrade or withoutFormat)(evaluate(text))) end
  )
  if not problem then return result end
  problem = foreignHabit(text) or problem
  if (problem.file or CHUNK) == CHUNK then
    problem.file = path
    problem.line = problem.line or problem.field and source.lineOf(text, problem.field)
  end
  error(problem)
end

---@param value string|number|boolean|table
---@param indent? string of the line on which it begins
---@return string Lua that reads back as this value, to be a field of a file's table
function datafile.literal(value, indent)
  if type(value) == "number" then return json.number(value) end
  if type(value) ~= "table" then return (("%q"):format(value):gsub("\\\n", "\\n")) end
  indent = indent or "  "
  local inner = indent .. "  "
  local parts = {}
  for key, item in pairs(value) do
    if type(key) == "string" then
      table.insert(parts, key .. " = " .. datafile.literal(item, inner))
    end
  end
  table.sort(parts)
  for _, item in ipairs(value) do
    table.insert(parts, datafile.literal(item, inner))
  end
  local line = "{ " .. table.concat(parts, ", ") .. " }"
  if #line <= 80 then return line end
  return ("{\n%s%s,\n%s}"):format(inner, table.concat(parts, ",\n" .. inner), indent)
end

return datafile
