-- JSON for files that are kept: numbers read back exactly, and one value always gives one text.
local dkjson = require("dkjson")
local fail = require("base.errors").fail
local source = require("base.source")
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

---@param text string with no escapes
---@param at integer of a slash
---@return integer last of the comment that it begins, which dkjson allows
local function endOfComment(text, at)
  if text:find("^//", at) then return text:find("[\n\r]", at) or #text end
  if text:find("^/%*", at) then return select(2, text:find("*/", at + 2, true)) or #text end
  return at
end

---Refuses deep nesting, on which dkjson would overflow, and finds what it would pass over in silence.
---@param text string
---@return Problem? repeated for the first key that comes twice in one object
local function survey(text)
  local bare = text:find("\\", 1, true) and text:gsub('\\[\\"]', "__") or text
  local keysAt, depth = { [0] = {} }, 0
  local repeated
  -- Of the last string.
  local first, last = 1, 0
  local at, mark = bare:match('^[^][{}":/]*()(.)')
  while at do
    if mark == '"' then
      first = at
      last = bare:find('"', at + 1, true) or #bare
      at = last
    elseif mark == ":" and last > first then
      local key = text:sub(first + 1, last - 1)
      if key:find("\\", 1, true) then key = dkjson.decode(text, first) or key end
      if keysAt[depth][key] then repeated = repeated or source.givenTwice(text, key, first) end
      keysAt[depth][key] = true
    elseif mark == "{" or mark == "[" then
      depth = depth + 1
      if depth > DEEPEST then fail("is nested more than %d deep", DEEPEST) end
      keysAt[depth] = {}
    elseif mark == "}" or mark == "]" then
      depth = math.max(depth - 1, 0)
    elseif mark == "/" then
      at = endOfComment(bare, at)
    end
    at, mark = bare:match('^[^][{}":/]*()(.)', at + 1)
  end
  return repeated
end

---@param text string
---@return table object
---@return Problem? repeated
local function parse(text)
  local repeated = survey(text)
  local value, position, failure = dkjson.decode(text, 1, nil, nil)
  if failure then fail("is not JSON: %s", failure) end
  if type(value) ~= "table" then fail("is not a JSON object") end
  if text:find("%S", position) then fail("has more after the end of its JSON") end
  return value, --[[@as table]]
    repeated
end

---@param text string
---@return table object
function json.decode(text)
  local object, repeated = parse(text)
  if repeated then error(repeated) end
  return object
end

---@param text string
---@return boolean isWhole it was not cut short, though it may still be refused
function json.isWhole(text) return (pcall(parse, text)) end

return json
