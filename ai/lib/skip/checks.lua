-- Catches the slips that people make when they call the library. The game adds the caller's line.
local core = require("hogline.core")

local checks = {}

---Makes a function refuse anything but a view as its first argument.
---@generic F: function
---@param fn F
---@return F
function checks.needingView(fn)
  return function(view, ...)
    if type(view) ~= "table" or view.ice == nil then
      error(
        "skip's functions take the view first, as in skip.draw(view), with a dot and not a colon",
        0
      )
    end
    return fn(view, ...)
  end
end

---@param name string
---@param point any which may be nil
function checks.point(name, point)
  if
    not point
    or type(point) == "table" and type(point.x) == "number" and type(point.y) == "number"
  then
    return
  end
  local isList = type(point) == "table" and type(point[1]) == "table"
  error(
    ("the %s must be one stone or a point like { x = 0, y = 0 }%s"):format(
      name,
      isList and ", not a list: add [1]" or ""
    ),
    0
  )
end

---@param name string
---@param given any
---@param known string[]
local function options(name, given, known)
  local ok, problem = pcall(core.checkOptions, given, known)
  if not ok then error(tostring(problem):gsub("^options", name), 0) end
end

---Checks the arguments that every shot takes.
---@param name string
---@param point any
---@param how any
function checks.shot(name, point, how)
  checks.point(name, point)
  options("`how`", how, { "turn", "weight", "offset" })
end

---@param shot any
---@param taker string what it was given to
---@return hogline.Shot shot
function checks.call(shot, taker)
  if type(shot) ~= "table" then error(taker .. " takes a shot, but got " .. tostring(shot), 0) end
  for _, field in ipairs({ "speed", "broom" }) do
    if type(shot[field]) ~= "number" then
      error(("a shot's %s must be a number, but %s got %s"):format(field, taker, shot[field]), 0)
    end
  end
  return shot
end

---A list like { skip.draw(...), skip.takeout(...) } has a hole wherever a shot cannot be made.
---@param list any
---@param taker string
---@return hogline.Shot[] without the holes
function checks.calls(list, taker)
  local usage = taker .. " takes a list of shots, as in { shotA, shotB }"
  if type(list) ~= "table" then error(usage, 0) end
  local last = 0
  for place in pairs(list) do
    if math.type(place) ~= "integer" then error(usage, 0) end
    last = math.max(last, place)
  end
  local calls = {}
  for place = 1, last do
    if list[place] then calls[#calls + 1] = checks.call(list[place], taker) end
  end
  return calls
end

---@param judge any which may be nil
function checks.judge(judge)
  if type(judge) ~= "table" or judge.network or getmetatable(judge) then return end
  error(
    "a judge is a function, or weights made into one by hogline.network({ { weights = ... } })",
    0
  )
end

---@param name string
---@param given? function
---@return function? that refuses to return anything but a number
local function numeric(name, given)
  if given == nil then return nil end
  if type(given) ~= "function" then error(name .. " must be a function", 0) end
  return function(...)
    local value = given(...)
    if type(value) == "number" and math.abs(value) < math.huge then return value end
    error(("%s must return a number, but returned %s"):format(name, tostring(value)), 0)
  end
end

---@param style any which may be nil
---@return skip.Style
function checks.style(style)
  options("`style`", style, { "worth", "bonus", "shots", "effort", "quick", "widestBroom" })
  style = style or {}
  return {
    worth = numeric("style.worth", style.worth),
    bonus = numeric("style.bonus", style.bonus),
    shots = checks.calls(style.shots or {}, "style.shots"),
    effort = style.effort,
    quick = style.quick,
    widestBroom = style.widestBroom,
  }
end

return checks
