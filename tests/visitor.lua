-- Plays a friend's link to the end in the desktop's window, and prints the record: hogline run tests/visitor.lua LINK
local Driver = require("support.driver")
local navigation = require("ui.kit.navigation")
local platform = require("base.platform")
local scratch = require("support.scratch")
local seats = require("friends.seats")

local driver = Driver.open({})
driver.settings.delivery = "direct"
navigation.go(driver.ui, "joining", seats.byLink(arg[1]))
local game
repeat
  platform.sleep(0.02)
  driver:pass(0.1, 1)
  game = driver:game()
  if game and (game.phase == "aiming" or game.phase == "scored") then driver:keys("Space") end
until game and game.phase == "over"
io.write(scratch.read(game.recording.path))
driver:close()
scratch.remove(scratch.root)
