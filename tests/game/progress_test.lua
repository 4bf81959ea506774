-- The file of stars and of days.
local errors = require("base.errors")
local files = require("base.files")
local lu = require("luaunit")
local progress = require("store.progress")
local scratch = require("support.scratch")

local T = {}

local SAMPLE = files.home .. "/tests/data/progress-1/progress.json"
local TODAY = "2026-12-31"

local function file() return files.modFolder() .. "/progress.json" end

local function loadText(text)
  scratch.put(file(), text)
  return progress.load()
end

function T.tearDown() scratch.remove(files.modFolder()) end

function T.testFormat1ReadsAsWindowsSavesItAndIsWrittenTheSame()
  local text = scratch.read(SAMPLE)
  local own, problem = loadText("\u{FEFF}" .. text:gsub(",", ",\r\n"))
  lu.assertNil(problem)
  lu.assertEquals({ progress.stars(own, "01-button"), progress.stars(own, "07-double") }, { 3, 0 })
  lu.assertEquals(progress.tries(own, "2026-12-30"), { false, false, true })
  lu.assertNil(progress.award(own, "01-button", 2))
  lu.assertEquals(scratch.read(file()), text)
end

function T.testATryCountsFromTheMomentThatItIsThrown()
  local own = progress.load()
  lu.assertNil(files.kind(file()))
  progress.recordTry(own, TODAY, 1, false)
  lu.assertEquals(progress.tries(progress.load(), TODAY), { false })
  progress.recordTry(own, TODAY, 1, true)
  lu.assertEquals(progress.tries(progress.load(), TODAY), { true })
  lu.assertError(progress.recordTry, own, TODAY, 4, true)
end

function T.testTwoWindowsLoseNothingOfEachOthers()
  local one = progress.load()
  local other = progress.load()
  progress.award(one, "a", 3)
  progress.recordTry(one, TODAY, 2, true)
  progress.award(other, "a", 1)
  progress.award(other, "b", 2)
  progress.recordTry(other, TODAY, 2, false)
  progress.refresh(one)
  for _, own in ipairs({ one, other, (progress.load()) }) do
    lu.assertEquals({ progress.stars(own, "a"), progress.stars(own, "b") }, { 3, 2 })
    lu.assertEquals(progress.tries(own, TODAY), { false, true })
  end
end

function T.testAStreakLastsUntilADaysTriesAreSpentOrTheDayIsMissed()
  local own = loadText(scratch.read(SAMPLE))
  lu.assertEquals({ progress.streak(own, TODAY), progress.streak(own, "2027-01-01") }, { 2, 0 })
  progress.recordTry(own, TODAY, 3, false)
  lu.assertEquals(progress.streak(own, TODAY), 0)
  progress.recordTry(own, TODAY, 3, true)
  progress.recordTry(own, "2027-01-01", 1, true)
  lu.assertEquals({ progress.streak(own, TODAY), progress.streak(own, "2027-01-02") }, { 3, 4 })
end

function T.testAnUnreadableFileIsNamedAndLeftAlone()
  local text = scratch.read(SAMPLE)
  for cause, damaged in pairs({
    ["is not JSON"] = text:sub(1, 60),
    ["has format 2"] = text:gsub('"format":1', '"format":2'),
    ["is not a file of progress"] = text:gsub("progress", "settings"),
    ["stars.01-button must be"] = text:gsub(":3", ":4"),
    ["must be a day"] = text:gsub("12%-29", "12-32"),
    ["limit of 1024 KB"] = text .. (" "):rep(1024 * 1024),
  }) do
    local own, problem = loadText(damaged)
    lu.assertStrContains(tostring(problem), "progress.json")
    lu.assertStrContains(tostring(problem), cause)
    lu.assertStrContains(tostring(progress.award(own, "a", 2)), cause)
    lu.assertEquals({ progress.stars(own, "a"), scratch.read(file()) }, { 2, damaged })
  end
end

function T.testAnotherMachinesProgressIsAdded()
  local own = progress.load()
  progress.award(own, "draw-to-win", 2)
  progress.adopt(own, SAMPLE)
  local again = progress.load()
  lu.assertEquals(
    { progress.stars(again, "01-button"), progress.stars(again, "draw-to-win") },
    { 3, 2 }
  )
  local _, problem = errors.try(progress.adopt, own, scratch.write("other.json", "{}"))
  lu.assertStrContains(tostring(problem), "other.json: is not a file of progress")
end

return T
