-- Today's shot. tests/long tries a whole year.
local daily = require("practice.daily")
local dates = require("base.dates")
local errors = require("base.errors")
local files = require("base.files")
local hogline = require("hogline")
local library = require("base.library")
local link = require("store.link")
local lu = require("luaunit")
local position = require("store.position")
local practice = require("support.practice")
local scratch = require("support.scratch")

local T = {}

function T.tearDown() scratch.remove(files.modFolder()) end

local function told(date)
  local board = daily.open(date)
  local parts = { board.title .. ":" }
  for _, stone in ipairs(board.stones) do
    table.insert(parts, ("%s %g,%g"):format(stone.team:sub(1, 1), stone.x, stone.y))
  end
  return table.concat(parts, " ")
end

function T.testADayOfEachThemeCanBeMadeAndIsNoGift()
  lu.assertEquals(practice.checkDays("2028-03-04", 9), "994a4976b112a231")
end

function T.testDaysThatPeopleHavePlayedStayAsTheyWere()
  lu.assertEquals(
    told("2026-12-31"),
    "Come around: y -0.23,0.09 r -2.45,0.17 y -2.47,0.83 y -0.02,1.35"
  )
  lu.assertEquals(told("2027-01-01"), "The run-back: y -0.47,-0.03 r -2.06,0.05 r -0.65,-1.1")
  lu.assertEquals(
    told("2040-02-29"),
    "Hit and roll: y -0.66,0.69 y 0.5,-0.3 y -3.05,-0.24 y -0.08,1.42"
  )
end

function T.testTheUsersModsDoNotChangeIt()
  local plain = daily.open("2027-01-01")
  for kind, name in pairs({ ice = "hammer", mode = "hammer", level = "exact", rules = "standard" }) do
    scratch.put(("%s/%s.lua"):format(library.userFolder(kind), name), "return { broken")
  end
  local modded = daily.open("2027-01-01")
  lu.assertEquals(position.text(modded), position.text(plain))
  lu.assertEquals(modded.terms.knobs, hogline.ice("hammer"):knobs())
end

function T.testItCanBeSharedAsALink()
  local board = daily.open("2026-12-31")
  local again = link.open(link.ofPosition(board)).position
  lu.assertEquals({ again.stones, again.goal }, { board.stones, board.goal })
end

function T.testAnyRealDateHasOneAndNoOtherDoes()
  for _, date in ipairs({ "0001-01-01", "1969-12-31", "9999-12-31", daily.today() }) do
    lu.assertNotNil(daily.open(date).goal.lie)
  end
  for _, date in ipairs({ "2027-02-29", "2100-02-29", "2027-13-01", "2027-01-00", "31/12/2026" }) do
    lu.assertStrContains(select(2, errors.try(daily.open, date)).cause, "must be a day such as")
  end
end

function T.testDaysAreCountedAsTheCalendarHasThem()
  local date = "2101-01-01"
  for _ = 1, 1600 do
    local earlier = dates.before(date)
    lu.assertEquals(dates.number(date) - dates.number(earlier), 1)
    date = earlier
  end
  lu.assertEquals(date, "2096-08-14")
  lu.assertEquals(dates.number("1970-01-01"), 719163)
end

function T.testTheResultIsOneLine()
  local function line(tries, streak) return daily.shareText("2026-12-31", tries, streak) end
  lu.assertEquals(line({ false, true }, 4), "Hogline, 31 Dec: ❌🥌 made in 2. 4 days in a row.")
  lu.assertEquals(line({ true }, 1), "Hogline, 31 Dec: 🥌 made in 1.")
  lu.assertEquals(line({ false, false, false }, 0), "Hogline, 31 Dec: ❌❌❌ not made.")
  lu.assertEquals(line({}, 0), "Hogline, 31 Dec: not made yet.")
end

return T
