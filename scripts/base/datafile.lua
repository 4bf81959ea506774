-- Lua files that hold one table and call nothing: ices, modes, positions and the theme.
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local json = require("base.json")

local datafile = {}

-- A data file is a short table. These stop a wrong or hostile one from stalling the game.
local LARGEST, MOST_INSTRUCTIONS = 64 * 1024, 100000
-- Raise it only with a migration from the one before.
datafile.FORMAT = 1

-- Without this, `ice = sweep` would quietly mean that `ice` was left out.
local NO_NAMES = setmetatable({}, {
  __index = function(_, name)
    error("unknown name " .. name .. ": text needs quotes, and true and false are in lower case", 2)
  end,
  __newindex = function(_, name) error(name .. " must go inside `return { ... }`", 2) end,
})

---@param text string
---@return table
local function evaluate(text)
  local chunk, reason = load(text, "=data", "t", NO_NAMES)
  if not chunk then
    local hint = tostring(reason):find("'<\\226>'")
        and " (use straight quotes and a plain minus sign)"
      or tostring(reason):find("unexpected symbol near '{'") and " (is `return` missing?)"
    error(reason .. (hint or ""), 0)
  end
  local thread = coroutine.create(chunk)
  local function stop() error("runs too long for a data file", 2) end
  debug.sethook(thread, stop, "", MOST_INSTRUCTIONS)
  local ok, data = coroutine.resume(thread)
  if not ok then error(data, 0) end
  if type(data) ~= "table" then fail("must return a table, as in `return { ... }`") end
  files.checkFormat(data.format or datafile.FORMAT, datafile.FORMAT)
  data.format = nil
  return data
end

---@param text string Lua
---@param field string such as "stones[2].x"
---@return integer? line on which it is set
function datafile.lineOf(text, field)
  text = text:gsub("%-%-[^\n]*", "")
  local name, item = field:match("^([%w_]+)%[?(%d*)")
  local at = name and text:find("%f[%w_]" .. name .. "%s*=")
  -- In a list of tables, the item is so many braces further on than the list's own.
  for _ = 0, tonumber(item or "") or -1 do
    at = at and (text:find("{", at + 1, true) or at)
  end
  return at and select(2, text:sub(1, at):gsub("\n", "")) + 1
end

---@generic T
---@param path string
---@param check fun(data: table): T whose complaint about a field is given that field's line
---@return T
function datafile.read(path, check)
  local text = files.read(path, LARGEST)
  local result, problem = errors.try(function() return check(evaluate(text)) end)
  if not problem then return result end
  if (problem.file or "data") == "data" then
    problem.file = path
    problem.line = problem.line or problem.field and datafile.lineOf(text, problem.field)
  end
  error(problem)
end

---@param value string|number|boolean|table
---@return string Lua that reads back as this value
function datafile.literal(value)
  if type(value) == "number" then return json.number(value) end
  if type(value) ~= "table" then return (("%q"):format(value):gsub("\\\n", "\\n")) end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = (type(key) == "string" and key .. " = " or "") .. datafile.literal(item)
  end
  table.sort(parts)
  return "{ " .. table.concat(parts, ", ") .. " }"
end

return datafile
