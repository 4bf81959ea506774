-- Argument checks for the Lua half of the module, worded like those of the C half.
-- Each blames the caller of the function that calls it.
local check = {}

---@param value any
---@return string
local function describe(value)
  if type(value) == "string" then return ("%q"):format(value) end
  if value ~= value then return "NaN" end
  if value == nil then return "nothing" end
  return (type(value) == "number" or type(value) == "boolean") and tostring(value)
    or "a " .. type(value)
end

check.describe = describe

---@param value any
---@param name string
---@param min number
---@param max number
function check.number(value, name, min, max)
  if type(value) == "number" and value >= min and value <= max then return end
  error(
    ("%s must be a number from %.10g to %.10g, got %s"):format(name, min, max, describe(value)),
    3
  )
end

---@param value any
---@param name string
---@param choices (string|number|boolean)[]
function check.choice(value, name, choices)
  local described = {}
  for i, choice in ipairs(choices) do
    if value == choice then return end
    described[i] = describe(choice)
  end
  error(("%s must be %s, got %s"):format(name, table.concat(described, " or "), describe(value)), 3)
end

---@param value any
function check.ice(value)
  if getmetatable(value) == "hogline.Ice" then return end
  error("ice must be an ice made by hogline.ice, got " .. describe(value), 3)
end

---Calls into the C half, passing its complaint on to our own caller.
---@generic T
---@param fn fun(...): T
---@param ... any
---@return T
---@return any
function check.call(fn, ...)
  local ok, first, second = pcall(fn, ...)
  if not ok then error(first, 3) end
  return first, second
end

---@param self any
---@param class table
function check.self(self, class)
  if getmetatable(self) ~= class then error("a method needs a colon, as in game:update(dt)", 3) end
end

return check
