-- Checks data that was read from a file. A shape returns the value as it is to be kept, or raises
-- an error that names the field.
local core = require("hogline.core")
local errors = require("base.errors")
local hogline = require("hogline")
local strings = require("base.strings")
local tables = require("base.tables")

local shape = {}

---@alias Shape fun(value: any, name: string): any
---@alias Field { [1]: string, [2]: Shape, required?: boolean }

---@param name string
---@param expected string
---@param value any
function shape.refuse(name, expected, value)
  local got = type(value) == "table" and "a table"
    or type(value) == "string" and '"' .. value:sub(1, 60):gsub("%c", " ") .. '"'
    or tostring(value)
  errors.failField(name, "%s must be %s, got %s", name, expected, got)
end

---Has the engine check some data. Its complaint names the field, as part of an argument of its own.
---@generic T
---@param work fun(...): T
---@param ... unknown
---@return T
function shape.engine(work, ...)
  local result, problem = errors.try(work, ...)
  if not problem then return result end
  problem.cause =
    problem.cause:gsub("^ice%.", ""):gsub("^options%.", ""):gsub("^ice has", "there is")
  problem.field = problem.cause:match('^[%a ]+ no %a+ "([%w_]+)"') or problem.cause
  error(problem)
end

---@param min number
---@param max number
---@param whole? boolean
---@return Shape
function shape.number(min, max, whole)
  return function(value, name)
    local fits = type(value) == "number"
      and value >= min
      and value <= max
      and (not whole or math.tointeger(value))
    if not fits then
      shape.refuse(
        name,
        ("a %snumber from %g to %g"):format(whole and "whole " or "", min, max),
        value
      )
    end
    return whole and math.tointeger(value) or value
  end
end

---One of these words, in any letter case.
---@param ... string
---@return Shape
function shape.oneOf(...)
  local choices = { ... }
  local listed = ('"%s"'):format(table.concat(choices, '", "'):gsub('^(.*)", "', '%1" or "'))
  return function(value, name)
    for _, choice in ipairs(choices) do
      if type(value) == "string" and value:lower() == choice:lower() then return choice end
    end
    shape.refuse(name, listed, value)
  end
end

shape.team = shape.oneOf("red", "yellow")

---@type Shape
function shape.text(value, name)
  return type(value) == "string" and #value <= 1000 and value
    or shape.refuse(name, "text in quotes, of up to 1000 bytes", value)
end

---Text that is to be shown.
---@type Shape
function shape.label(value, name) return strings.tidy(shape.text(value, name), 1000) end

---@type Shape
function shape.table(value, name)
  return type(value) == "table" and value or shape.refuse(name, "a table", value)
end

---@type Shape
function shape.switch(value, name)
  if type(value) ~= "boolean" then shape.refuse(name, "true or false", value) end
  return value
end

---A table with these fields and no others. A name with a space in it, such as "a mode", is the
---whole file's, and is left out of its fields' names.
---@param fields Field[]
---@return Shape
function shape.record(fields)
  local names = {}
  for i, field in ipairs(fields) do
    names[i] = field[1]
  end
  return function(value, name)
    if type(value) ~= "table" then shape.refuse(name, "a table", value) end
    for key in pairs(value) do
      if not tables.includes(names, key) then
        errors.failField(
          tostring(key),
          "%s has no option %s",
          name,
          core.describeUnknown(key, names)
        )
      end
    end
    local kept, prefix = {}, name:find(" ") and "" or name .. "."
    for _, field in ipairs(fields) do
      if value[field[1]] ~= nil or field.required then
        kept[field[1]] = field[2](value[field[1]], prefix .. field[1])
      end
    end
    return kept
  end
end

---A record in which every field is required.
---@param fields Field[]
---@return Shape
function shape.whole(fields)
  for _, field in ipairs(fields) do
    field.required = field.required ~= false
  end
  return shape.record(fields)
end

---@param each Shape
---@return Shape
function shape.byTeam(each) return shape.whole({ { "red", each }, { "yellow", each } }) end

---A table of any names, with the same kind of value for each.
---@param each Shape
---@return Shape
function shape.map(each)
  return function(value, name)
    local kept = {}
    for key, item in pairs(shape.table(value, name)) do
      kept[shape.label(key, "a name in " .. name)] = each(item, name .. "." .. key)
    end
    return kept
  end
end

---@param item Shape
---@param fewest integer
---@param most integer
---@return Shape
function shape.list(item, fewest, most)
  return function(value, name)
    if type(value) ~= "table" or #value < fewest or #value > most then
      shape.refuse(name, ("a list of %d to %d items"):format(fewest, most), value)
    end
    for key in pairs(value) do
      if not (math.type(key) == "integer" and key >= 1 and key <= #value) then
        local cause = "%s is a list, and cannot hold %s (is a brace in the wrong place?)"
        errors.failField(tostring(key), cause, name, key)
      end
    end
    local kept = {}
    for i = 1, #value do
      kept[i] = item(value[i], ("%s[%d]"):format(name, i))
    end
    return kept
  end
end

---Follows a path such as "state.scores" into some data.
---@param data table
---@param path string
---@param check Shape
---@return any
function shape.at(data, path, check)
  local value = data --[[@as any]]
  for key in path:gmatch("[^.]+") do
    value = type(value) == "table" and value[math.tointeger(tonumber(key)) or key] or nil
  end
  return check(value, path)
end

---Stones at rest, each with its id.
---@type Shape
function shape.stones(value, name)
  for index, stone in pairs(shape.table(value, name)) do
    if type(stone) == "table" and stone[1] ~= nil then
      local advice = "write { x = 1.5, y = 0, ... }, with a point for decimals"
      local field = ("%s[%s]"):format(name, index)
      errors.failField(field, "%s has a value with no name: %s", field, advice)
    end
    if type(stone) == "table" and type(stone.team) == "string" then
      stone.team = stone.team:lower()
    end
  end
  local _, problem = errors.try(shape.engine, hogline.createSheet, { stones = value })
  local cause = problem and problem.cause:gsub("stones", name, 1)
  if cause then errors.failField(cause, "%s", cause) end
  local kept = {}
  for index, stone in ipairs(value) do
    local id = math.tointeger(stone.id) or index
    kept[index] = { id = id, x = stone.x + 0.0, y = stone.y + 0.0, team = stone.team }
  end
  return kept
end

return shape
