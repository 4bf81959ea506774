-- The stars that the player has on the path, and their tries at each day's shot. Progress only grows, so
-- two windows' or two machines' are merged by keeping the better of each thing.
local dates = require("base.dates")
local errors = require("base.errors")
local files = require("base.files")
local formats = require("store.formats")
local json = require("base.json")
local shape = require("base.shape")
local tables = require("base.tables")

local progress = {}

progress.MOST_STARS = 3
progress.TRIES = 3

-- Bytes, which hold eighty years of days.
local LARGEST = 1024 * 1024
local STARS = shape.number(0, progress.MOST_STARS, true)
local TRY_NUMBER = shape.number(1, progress.TRIES, true)
local FILE = shape.record({
  { "stars", shape.map(STARS) },
  { "days", shape.map(shape.list(shape.switch, 0, progress.TRIES)) },
})

---@class PlayerProgress
---@field package stars table<string, integer> by the name of a step
---@field package days table<string, boolean[]> by date, whether each try was made

---@return string
local function path() return files.modFolder() .. "/progress.json" end

---@param text string
---@return PlayerProgress
local function parse(text)
  local data = FILE((formats.upgrade("progress", json.decode(text))), "the file")
  for date in pairs(data.days or {}) do
    dates.check(date, "a name in days")
  end
  return { stars = data.stars or {}, days = data.days or {} }
end

---@param self PlayerProgress
---@param other PlayerProgress
local function merge(self, other)
  for name, stars in pairs(other.stars) do
    self.stars[name] = math.max(stars, progress.stars(self, name))
  end
  for date, theirs in pairs(other.days) do
    local tries = progress.tries(self, date)
    for number, isMade in ipairs(theirs) do
      tries[number] = tries[number] or isMade
    end
    self.days[date] = tries
  end
end

---@param self PlayerProgress
---@param file string
local function mergeFile(self, file)
  merge(self, errors.within({ file = file }, parse, files.read(file, LARGEST)))
end

---@param self PlayerProgress
local function mergeStored(self)
  if files.kind(path()) then mergeFile(self, path()) end
end

---It reads first, and so never writes over a file that it cannot read.
---@param self PlayerProgress
local function write(self)
  mergeStored(self)
  local data = formats.stamped("progress", {
    stars = next(self.stars) and self.stars,
    days = next(self.days) and self.days,
  })
  local text = json.encode(data, { "hogline", "format" }) .. "\n"
  if #text > LARGEST then
    errors.fail("cannot write %s: it would be over the limit of %d KB", path(), LARGEST // 1024)
  end
  files.write(path(), text, { replace = true })
end

---@param self PlayerProgress
---@return Problem?
local function keep(self) return (select(2, errors.try(write, self))) end

---Takes in whatever another window has written since.
---@param self PlayerProgress
---@return Problem? why the file was passed over
function progress.refresh(self) return (select(2, errors.try(mergeStored, self))) end

---@return PlayerProgress
---@return Problem? why the file was passed over
function progress.load()
  local self = { stars = {}, days = {} }
  return self, progress.refresh(self)
end

---@param self PlayerProgress
---@param name string of a step
---@return integer
function progress.stars(self, name) return self.stars[name] or 0 end

---@param self PlayerProgress
---@param name string of a step
---@param stars integer which count only if they are the most so far
---@return Problem? why they are kept only until the window closes
function progress.award(self, name, stars)
  merge(self, { stars = { [name] = STARS(stars, "stars") }, days = {} })
  return keep(self)
end

---@param self PlayerProgress
---@param date string
---@return boolean[] whether each was made
function progress.tries(self, date) return tables.copy(self.days[date] or {}) end

---A try that has been made stays so.
---@param self PlayerProgress
---@param date string
---@param number integer
---@param isMade boolean
---@return Problem? why it is kept only until the window closes
function progress.recordTry(self, date, number, isMade)
  local tries = {}
  for each = 1, TRY_NUMBER(number, "the try") do
    tries[each] = each == number and isMade == true
  end
  merge(self, { stars = {}, days = { [dates.check(date, "the date")] = tries } })
  return keep(self)
end

---Days in a row on which the shot was made. Today breaks them only once its tries are used up.
---@param self PlayerProgress
---@param date string today's
---@return integer
function progress.streak(self, date)
  local function isMade(day) return tables.includes(progress.tries(self, day), true) end
  if not isMade(date) and #progress.tries(self, date) < progress.TRIES then
    date = dates.before(date)
  end
  local days = 0
  while isMade(date) do
    days = days + 1
    date = dates.before(date)
  end
  return days
end

---Adds the progress in another file. Raises an error if that cannot be read, or the sum cannot be kept.
---@param self PlayerProgress
---@param file string
function progress.adopt(self, file)
  mergeFile(self, file)
  write(self)
end

return progress
