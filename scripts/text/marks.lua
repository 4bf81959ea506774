-- A marked shot in words: what was called, what was thrown, and what came of it.
local calls = require("match.calls")
local deeds = require("curling.deeds")
local names = require("curling.names")
local places = require("curling.places")
local players = require("players")
local state = require("match.state")
local strings = require("base.strings")
local words = require("text.words")

local marks = {}

-- Metres: misses too small to mention. The weight of a hit is judged as a share of the sheet.
local ON_THE_BROOM = 0.06
local RIGHT_WEIGHT = 0.15
local RIGHT_HIT = 0.08
-- Metres: a stone as light as this is made only by its sweepers.
local SWEPT_UP = 0.5

---@class Account
---@field called string
---@field thrown string
---@field result string
---@field grade? integer

---@param marked Marked
---@param length number of the sheet
---@param dialect Dialect
---@return string
local function weightMiss(marked, length, dialect)
  local way = marked.heavy > 0 and "heavy" or "light"
  local miss = math.abs(marked.heavy)
  local isHit = #marked.meant.gone > 0 or marked.meant.kind == "through"
  if miss < (isHit and RIGHT_HIT * length or RIGHT_WEIGHT) then return "good weight" end
  if isHit then return way end
  local isSweptUp = marked.heavy < -SWEPT_UP and marked.made.swept > marked.meant.swept
  local isSaved = isSweptUp and (marked.grade or 0) >= 3
  return words.length(miss, dialect) .. " " .. way .. (isSaved and " but well swept" or "")
end

---@param marked Marked
---@param dialect Dialect
---@return string
local function lineMiss(marked, dialect)
  if math.abs(marked.wide) < ON_THE_BROOM then return "on the broom" end
  return words.length(marked.wide, dialect) .. (marked.wide > 0 and " wide" or " narrow")
end

---@param marked Marked
---@param isForHammer boolean
---@return string what came of it
function marks.result(marked, isForHammer)
  local made = marked.made
  local meant = marked.meant
  local isClipped = made.kind == "tick" or made.kind == "peel"
  if made.kind == "hogged" then return "hogged" end
  if made.kind == "through" then return meant.struck and "missed everything" or "out of play" end
  if made.kind == "guard" and isForHammer then return "missed the house" end
  if made.kind == "draw" then return places.name(assert(made.stop)) end
  if isClipped and made.struck.id ~= (meant.struck or {}).id then
    if (marked.grade or 0) <= 2 then return "wrecked on a guard" end
    if made.stop then return "rubbed a guard, " .. places.name(made.stop) end
  end
  if made.kind == "tick" and meant.kind ~= "tick" then return "moved the guard" end
  if made.kind == "tap" and made.lost > 0 then return "loses an own stone" end
  if made.kind == "tap" and meant.removed > 0 then return "only a " .. names.shot(made) end
  if made.removed > 0 and made.lost > meant.lost and made.kind ~= "runBack" then
    return names.KINDS[made.kind] .. ", but loses an own stone"
  end
  if made.kind == "takeout" and made.removed > 0 then
    return deeds.shooter(made) == "house" and "takeout, and stays" or "takeout, and rolls out"
  end
  return names.shot(made)
end

---The reader's hand names only their own turns. Every other thrower is right-handed.
---@param match Match before the shot
---@param dialect Dialect
---@return Dialect
local function forThrower(match, dialect)
  if players.isLocal(match.players[state.thrower(match)]) then return dialect end
  return { units = dialect.units, hand = "right" }
end

---@param moment Moment
---@param marked Marked
---@param dialect Dialect
---@return Account
function marks.account(moment, marked, dialect)
  local ice = state.ice(moment.before)
  local thrown = weightMiss(marked, ice.length, dialect) .. ", " .. lineMiss(marked, dialect)
  return {
    called = words.call(marked.meant, marked.called, ice, forThrower(moment.before, dialect)),
    thrown = strings.capitalised(thrown) .. (marked.sweeping and ", " .. marked.sweeping or ""),
    result = moment.play.verdict.foul and "A foul"
      or strings.capitalised(marks.result(marked, state.inLastStoneDraw(moment.before))),
    grade = marked.grade,
  }
end

---A call as a skip would say it.
---@param match Match before the shot
---@param called hogline.Shot with the sweeping that it counts on
---@param dialect Dialect
---@return string
function marks.name(match, called, dialect)
  return words.call(
    calls.meaning(match, called),
    called,
    state.ice(match),
    forThrower(match, dialect)
  )
end

---@param account Account
---@return string on one line
function marks.sentence(account)
  return ("%s. %s. %s%s."):format(
    account.called,
    account.thrown,
    account.result,
    account.grade and (": %d of 4"):format(account.grade) or ""
  )
end

return marks
