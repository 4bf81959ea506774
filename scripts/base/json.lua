-- JSON for files that are kept: numbers read back exactly, and one value always gives one text.
local dkjson = require("dkjson")
local fail = require("base.errors").fail
local strings = require("base.strings")

local json = {}

local DEEPEST = 16
local EXACT = { __tojson = function(wrapped) return wrapped[1] end }

---The shortest text that reads back as exactly this number.
---@param value number
---@return string
function json.number(value)
  local short = ("%.15g"):format(value)
  return tonumber(short) == value and short or ("%.17g"):format(value)
end

---@param value any
---@param first string[] keys that come before the rest, which are sorted
---@return any
local function prepared(value, first)
  if math.type(value) == "float" then return setmetatable({ json.number(value) }, EXACT) end
  if type(value) == "string" then return strings.valid(value) end
  if type(value) ~= "table" or value == dkjson.null then return value end
  local copy, keys, places = {}, {}, {}
  for place, key in ipairs(first) do
    places[key] = place
  end
  for key, item in pairs(value) do
    copy[key], keys[#keys + 1] = prepared(item, {}), type(key) == "string" and key or nil
  end
  table.sort(keys, function(a, b)
    if places[a] == places[b] then return a < b end
    return (places[a] or math.huge) < (places[b] or math.huge)
  end)
  return setmetatable(copy, { __jsonorder = keys })
end

---@param value table
---@param first? string[] keys that lead the outermost object
---@return string on one line
function json.encode(value, first)
  return dkjson.encode(prepared(value, first or {})) --[[@as string]]
end

---@param text string
---@return boolean
local function isTooDeep(text)
  local depth = 0
  for bracket in text:gsub("\\.", ""):gsub('"[^"]*"', ""):gmatch("[][{}]") do
    depth = depth + ((bracket == "[" or bracket == "{") and 1 or -1)
    if depth > DEEPEST then return true end
  end
  return false
end

---@param text string
---@return table object
function json.decode(text)
  if isTooDeep(text) then fail("is nested more than %d deep", DEEPEST) end
  local value, position, failure = dkjson.decode(text, 1, nil, nil)
  if failure then fail("is not JSON: %s", failure) end
  if type(value) ~= "table" then fail("is not a JSON object") end
  if text:find("%S", position) then fail("has more after the end of its JSON") end
  return value --[[@as table]]
end

return json
