-- What is said of a try, and what can be done next.
local daily = require("practice.daily")
local goal = require("match.goal")
local goals = require("text.goals")
local marks = require("text.marks")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local path = require("practice.path")
local platform = require("base.platform")
local position = require("store.position")
local progress = require("store.progress")
local referee = require("match.referee")
local tables = require("base.tables")
local theme = require("ui.kit.theme")

local outcomes = {}

---@param self Attempt
---@return boolean whether today's shot has been made, or its tries are used up
function outcomes.isDayOver(self)
  if not self.date then return false end
  local tries = progress.tries(self.progress, self.date)
  return #tries >= daily.TRIES or tables.includes(tries, true)
end

---@param self Attempt
---@return integer for making it now: three at the first try, two at the second, and then one
function outcomes.stars(self)
  if self.isShown then return 1 end
  return math.max(progress.MOST_STARS + 1 - self.tries, 1)
end

---@param stars integer
---@return string
local function starText(stars) return ("★"):rep(stars) .. ("☆"):rep(progress.MOST_STARS - stars) end

---@param self Attempt
---@return string
function outcomes.standing(self)
  local number = self.tries + (self.throwing and 0 or 1)
  if self.step then
    local best = starText(progress.stars(self.progress, self.step))
    return self.throwing == "shown" and best or ("Try %d · %s"):format(number, best)
  end
  if not self.counted and outcomes.isDayOver(self) then return "Today’s shot" end
  number = self.counted or #progress.tries(self.progress, self.date) + 1
  return ("Today’s shot · try %d of %d"):format(number, daily.TRIES)
end

---@param self Attempt
local function share(self)
  local tries = progress.tries(self.progress, self.date)
  local text = daily.shareText(self.date, tries, progress.streak(self.progress, self.date))
  if platform.page then return platform.page.shareText(text) end
  self.ui.window:copy(text)
  notices.announce(self.ui, "Copied, to paste anywhere")
end

---@param self Attempt
---@return MenuItem
local function onward(self)
  for i, step in ipairs(path.steps()) do
    local following = step.name == self.step and path.steps()[i + 1]
    if following then
      return { label = "Next", act = navigation.to(self.ui, "attempt", following.name) }
    end
  end
  return { label = "Done", act = navigation.to(self.ui, "back") }
end

---@param self Attempt
---@return Said
local function ofResult(self)
  local result = assert(self.result)
  local aim = assert(self.position.goal)
  if self.throwing == "shown" then
    local call =
      marks.name(referee.prepare(position.match(self.position)), result.shot, self.settings)
    return { title = { "That is one way" }, note = call .. ". It is lined up for you." }
  end
  if not goal.isMade(aim, result) then
    local note = goals.missing(aim, result, self.settings)
    local told = self.game.stage.told
    if told then
      note = ("%s Your throw: %s."):format(
        note,
        marks.account(told.moment, told.marked, self.settings).thrown:lower()
      )
    end
    return { title = { "Not quite" }, note = note }
  end
  local title = { { "Made it!  ", bold = true, colour = theme.good } }
  if self.step then title[2] = { starText(outcomes.stars(self)), colour = theme.urgent } end
  return { title = title, note = goals.achieved(aim, result, self.settings) }
end

---@param self Attempt
---@param said Said
local function addDay(self, said)
  local streak = progress.streak(self.progress, self.date)
  local news = streak > 1 and ("That is %d days in a row."):format(streak) or nil
  news = (news and news .. " " or "") .. "There is a new shot tomorrow."
  said.note = said.note and said.note .. " " .. news or news
end

---@param self Attempt
---@param acts { again: fun(), show: fun() }
---@return Said
function outcomes.card(self, acts)
  local said = self.result and ofResult(self) or { title = { "You have had today’s tries" } }
  local again = { label = "Try again", act = acts.again }
  local show = { label = "Show me a shot", act = acts.show }
  local isMade = self.throwing == "own" and goal.isMade(self.position.goal, self.result)
  if self.step then
    said.items = isMade and { onward(self), again } or { again, show, onward(self) }
    if not isMade then said.items[3].isBeside = true end
    return said
  end
  if not outcomes.isDayOver(self) then return tables.copy(said, { items = { again } }) end
  if not self.result and tables.includes(progress.tries(self.progress, self.date), true) then
    said.title = { "You made today’s shot" }
  end
  if self.counted or not self.result then addDay(self, said) end
  again.label = "Play for fun"
  again.isBeside = true
  said.items = { { label = "Share your result", act = function() share(self) end }, show, again }
  return said
end

return outcomes
