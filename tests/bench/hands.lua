-- The bundled game, played by simulated hands through the window's own events, with a line of JSON for each.
-- ./run run tests/bench/hands.lua HAND OTHER FIRST-SEED GAMES
-- If OTHER is a hand too, both take the skip's calls. If it is an opponent, this is the hand's first game.
package.path = arg[0]:match("^(.*)/") .. "/../?.lua;" .. package.path
local platform = require("base.platform")
local scratch = require("support.scratch")

platform.setVariable("XDG_DATA_HOME", scratch.root)
platform.setVariable("SDL_VIDEODRIVER", "dummy")
platform.setVariable("SDL_AUDIODRIVER", "dummy")

local Driver = require("support.driver")
local hands = require("support.hands")
local json = require("dkjson")
local skip = require("ui.game.call.skip")
local state = require("match.state")

local STEP = 0.1

---@return number seconds that it took, from when the call was made
local function throw(driver, hand, seed)
  local game = driver:game()
  driver:waitFor(function() return not skip.update(game) end)
  driver:screenText()
  if driver:hotspots("follow")[1] then driver:click("Skip’s call") end
  local start = driver.ui.clock
  hands.throw(driver, hand, seed)
  hands.sweep(driver, hand)
  return driver.ui.clock - start
end

local function play(names, seed)
  local isPair = hands[names.yellow] ~= nil
  local driver =
    Driver.firstRun({ seed = seed, yellow = isPair and "human" or names.yellow }, 390, 844)
  driver.isTouch = true
  if isPair then
    driver.settings.help = "always"
    driver.settings.thrown = require("store.settings").SEASONED
  end
  driver:click("Play")
  local game = driver:game()
  local seconds = 0
  local stones = 0
  while game.phase ~= "over" do
    if game.phase == "aiming" then
      stones = stones + 1
      seconds = seconds
        + throw(driver, hands[names[state.thrower(game.match)]], 100 * seed + stones)
    elseif game.phase == "thinking" then
      driver:waitFor(function() return game.phase ~= "thinking" end)
    elseif game.phase == "scored" then
      driver:screenText()
      driver:click(require("ui.game.hud.hints").card(game).items[1].label)
    else
      driver:pass(STEP, 1)
      seconds = seconds + STEP
    end
  end
  driver:close()
  return { seed = seed, winner = game.match.winner, seconds = seconds, stones = stones }
end

local first = math.tointeger(arg[3])
for seed = first, first + math.tointeger(arg[4]) - 1 do
  print(json.encode(play({ red = arg[1], yellow = arg[2] }, seed)))
  io.stdout:flush()
end
scratch.remove(scratch.root)
