-- A whole year of today's shots.
local lu = require("luaunit")
local practice = require("support.practice")

local T = {}

function T.testAYearCanBeMadeDoesNotRepeatAndHasNotChanged()
  lu.assertEquals(practice.checkDays("2027-12-31", 366), "c68c3b123ed9aca5")
end

return T
