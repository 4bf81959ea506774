-- Today's shot: the last stone of a game, which follows from the date alone. Houses are laid out until the
-- solver shows one to be neither easy nor a fluke, so a change to the solver may change a day's shot too.
local advice = require("analysis.advice")
local chance = require("base.chance")
local dates = require("base.dates")
local deeds = require("curling.deeds")
local goal = require("match.goal")
local hogline = require("hogline")
local library = require("base.library")
local modes = require("store.modes")
local position = require("store.position")
local progress = require("store.progress")
local referee = require("match.referee")
local shape = require("base.shape")
local sketch = require("practice.sketch")
local solver = require("practice.solver")
local state = require("match.state")
local tables = require("base.tables")
local themes = require("practice.themes")
local words = require("text.words")

local daily = {}

daily.TRIES = progress.TRIES
daily.today = dates.today

-- Shares of a fair hand's throws that make the best shot.
local HARDEST = 0.24
local EASIEST = 0.62

---By their paths, since a name would find the user's own file of that name.
---@return Position with no stones
local function emptySheet()
  return position.new({ mode = library.bundled("mode", modes.DEFAULT).path, endsLeft = 1 }, {
    ice = library.bundled("ice", "hammer").path,
    rules = library.bundled("rules", modes.STANDARD_RULES).path,
  })
end

---@param match Match
---@param aim Goal
---@param theme Theme
---@return boolean whether it is made by a hogged stone, or by a draw to the button that is not the point
local function isMadeLazily(match, aim, theme)
  local shots = { { team = "red", speed = 0, broom = 0, turn = 0 } }
  if not theme.isDraw then
    for _, turn in ipairs({ 1, -1 }) do
      local how = { ice = state.ice(match), turn = turn, team = "red" }
      table.insert(shots, (hogline.aim({ x = 0, y = 0 }, how)))
    end
  end
  for _, shot in ipairs(shots) do
    if goal.isMade(aim, advice.try(match, shot, false)) then return true end
  end
  return false
end

---@param board Position
---@param theme Theme
---@return boolean
local function isWorthPlaying(board, theme)
  local match = referee.prepare(position.match(board))
  if isMadeLazily(match, board.goal, theme) then return false end
  local shot, share = solver.findPlain(match, board.goal)
  if not shot or share < HARDEST or share > EASIEST then return false end
  return tables.includes(theme.kinds, deeds.of(advice.try(match, shot, false)).kind)
end

---@param sheet Position
---@param theme Theme
---@param key integer
---@return Position? nothing if one stone fell on another
local function laidOut(sheet, theme, key)
  local house = sketch.new(key)
  local aim = theme.lay(house)
  if not sketch.isSound(house) then return nil end
  local points = sketch.whole(house, 2, 5)
  return tables.copy(sheet, {
    title = theme.title,
    description = ("%s, and score %s to win."):format(theme.task, words.count(aim.lie)),
    stones = shape.stones(house.stones, "stones"),
    score = { red = points, yellow = points + aim.lie - 1 },
    goal = aim,
  })
end

---Raises an error for a date that is not one.
---@param date string
---@return Position
function daily.open(date)
  local day = dates.number(date)
  local theme = themes[day % #themes + 1]
  local sheet = emptySheet()
  local key = day
  while true do
    key = chance.scramble(key)
    local board = laidOut(sheet, theme, key)
    if board and isWorthPlaying(board, theme) then return board end
  end
end

---@param date string
---@param tries boolean[]
---@param streak integer
---@return string such as "Hogline, 31 Dec: ❌🥌 made in 2. 4 days in a row."
function daily.shareText(date, tries, streak)
  local marks = ""
  local outcome = #tries < daily.TRIES and "not made yet" or "not made"
  for number, isMade in ipairs(tries) do
    marks = marks .. (isMade and "🥌" or "❌")
    if isMade then
      outcome = "made in " .. number
      break
    end
  end
  if marks ~= "" then outcome = marks .. " " .. outcome end
  local text = ("Hogline, %s: %s."):format(dates.short(date), outcome)
  if streak < 2 then return text end
  return ("%s %d days in a row."):format(text, streak)
end

return daily
