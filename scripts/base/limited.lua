-- The string and table libraries, for code whose time is limited by a hook. That never runs inside one of Lua's
-- libraries, so any call there that could take long is made in a way that it can stop.
local guard = require("host.guard")
local tables = require("base.tables")

-- The most that one call may take unwatched. A step is the time to copy an item of a list, some 10 ns.
local MOST_STEPS = 1e7
-- To turn a number into text, and to compare two numbers and perhaps swap them.
local STEPS_TO_WRITE, STEPS_TO_ORDER = 50, 4

---Arguments of the wrong type are left for the library to refuse, in its own words.
---@param text unknown
---@param pattern unknown
---@param search { from?: unknown, most?: unknown, stepsForEach?: integer }
local function rehearse(text, pattern, search)
  local from = math.tointeger(search.from or 1)
  local most = math.tointeger(search.most or math.maxinteger)
  local areWords = (type(text) == "string" or type(text) == "number")
    and (type(pattern) == "string" or type(pattern) == "number")
  if not (areWords and from and most) then return end
  guard.rehearse(text, pattern, from, most, search.stepsForEach or 0)
end

local STRING = tables.copy(string)

function STRING.find(text, pattern, from, isPlain)
  local sought = pattern
  if type(pattern) == "string" and (isPlain or not string.find(pattern, "[$^*+?.([%%-]")) then
    sought = string.gsub(pattern, "%p", "%%%0")
  end
  rehearse(text, sought, { from = from, most = 1 })
  return string.find(text, pattern, from, isPlain)
end

function STRING.match(text, pattern, from)
  rehearse(text, pattern, { from = from, most = 1 })
  return string.match(text, pattern, from)
end

function STRING.gmatch(text, pattern, from)
  -- Here alone, a leading ^ is not an anchor.
  local sought = type(pattern) == "string" and string.gsub(pattern, "^%^", "%%^")
  rehearse(text, sought or pattern, { from = from })
  return string.gmatch(text, pattern, from)
end

---Stands in for a list. Each use of it runs Lua, and so the hook.
---@param list table
---@return table
local function watched(list)
  return setmetatable({}, {
    __index = function(_, key) return list[key] end,
    __newindex = function(_, key, value) list[key] = value end,
    __len = function() return #list end,
  })
end

function STRING.gsub(text, pattern, replacement, most)
  local stepsForEach = type(replacement) == "string" and #replacement or 0
  rehearse(text, pattern, { most = most, stepsForEach = stepsForEach })
  if type(replacement) == "table" then replacement = watched(replacement) end
  return string.gsub(text, pattern, replacement, most)
end

function STRING.rep(text, count, separator)
  -- Anything else soon runs out of memory.
  local isEmpty = text == "" and (separator or "") == ""
  if isEmpty and math.tointeger(count) then return "" end
  return string.rep(text, count, separator)
end

---With a metatable, there is no telling what an item costs.
---@param list unknown
---@param stepsForEach number
---@return any list or what stands in for it
local function stoppable(list, stepsForEach)
  if type(list) ~= "table" then return list end
  if debug.getmetatable(list) or stepsForEach * #list > MOST_STEPS then return watched(list) end
  return list
end

---@param from unknown
---@param to unknown
---@return number
local function span(from, to) return (tonumber(to) or 0) + 0.0 - (tonumber(from) or 1) end

local TABLE = tables.copy(table)

function TABLE.insert(list, ...) return table.insert(stoppable(list, 1), ...) end

function TABLE.remove(list, ...) return table.remove(stoppable(list, 1), ...) end

function TABLE.unpack(list, ...) return table.unpack(stoppable(list, 0), ...) end

function TABLE.concat(list, separator, from, to)
  local isLong = type(list) == "table" and STEPS_TO_WRITE * span(from, to) > MOST_STEPS
  return table.concat(
    isLong and watched(list) or stoppable(list, STEPS_TO_WRITE),
    separator,
    from,
    to
  )
end

function TABLE.move(list, from, to, place, target)
  target = target or list
  local isLong = type(list) == "table" and span(from, to) > MOST_STEPS
  local source = isLong and watched(list) or stoppable(list, 0)
  -- Only when it sees one table does it allow for an overlap.
  table.move(source, from, to, place, target == list and source or stoppable(target, 0))
  return target
end

---@param a any
---@param b any
---@return boolean
local function isLess(a, b) return a < b end

function TABLE.sort(list, order)
  local count = type(list) == "table" and not debug.getmetatable(list) and #list or 0
  -- Texts may be long, and slow to compare.
  local isQuick = count > 0
    and type(list[1]) == "number"
    and STEPS_TO_ORDER * count * math.log(count, 2) <= MOST_STEPS
  if order == nil and not isQuick then order = isLess end
  return table.sort(list, order)
end

return { string = STRING, table = TABLE }
