-- Days of the calendar, as "YYYY-MM-DD". They are counted by whole numbers alone, since the C library's
-- sums depend on the time zone.
local shape = require("base.shape")

local dates = {}

local MONTHS =
  { "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec" }
local LENGTHS = { 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31 }

---@class Date
---@field year integer
---@field month integer
---@field day integer

---@param year integer
---@param month integer
---@return integer
local function daysIn(year, month)
  local isLeap = year % 4 == 0 and (year % 100 ~= 0 or year % 400 == 0)
  if month == 2 and isLeap then return 29 end
  return LENGTHS[month]
end

---@param text unknown
---@param name? string of the text, for an error
---@return Date
local function parsed(text, name)
  local year, month, day = tostring(text):match("^(%d%d%d%d)%-(%d%d)%-(%d%d)$")
  local date = { year = tonumber(year), month = tonumber(month), day = tonumber(day) }
  local isReal = LENGTHS[date.month] and date.day >= 1 and date.day <= daysIn(date.year, date.month)
  if not isReal then shape.refuse(name or "the date", "a day such as 2026-12-31", text) end
  return date
end

---@type Shape
function dates.check(value, name)
  parsed(value, name)
  return value
end

---@return string by the local clock
function dates.today() return tostring(os.date("%Y-%m-%d")) end

---@param text string
---@return integer which is one more for each day, and 1 for the first of the year 1
function dates.number(text)
  local date = parsed(text)
  local years = date.year - 1
  local number = 365 * years + years // 4 - years // 100 + years // 400 + date.day
  for month = 1, date.month - 1 do
    number = number + daysIn(date.year, month)
  end
  return number
end

---@param text string
---@return string the day before
function dates.before(text)
  local date = parsed(text)
  if date.day > 1 then return ("%04d-%02d-%02d"):format(date.year, date.month, date.day - 1) end
  if date.month == 1 then return ("%04d-12-31"):format(date.year - 1) end
  return ("%04d-%02d-%02d"):format(date.year, date.month - 1, daysIn(date.year, date.month - 1))
end

---@param text string
---@return string such as "31 Dec"
function dates.short(text)
  local date = parsed(text)
  return date.day .. " " .. MONTHS[date.month]
end

return dates
