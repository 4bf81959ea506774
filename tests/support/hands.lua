-- Simulated hands, which push the stone through the window's real events.
--
-- A hand sets off at its own idea of the guide's pace and of straight ahead, and its error wanders as it
-- goes. It sees how it is doing only roughly and after a lag, and then mends part of what it saw. It
-- trembles at 9 Hz. The figures are estimates of what people do, and were not measured from any.
local chance = require("base.chance")
local flow = require("ui.game.flow")
local lane = require("ui.game.throw.lane")
local stroke = require("ui.game.throw.stroke")

local hands = {}

-- pace: a share. aim: radians. sight and tremor: lanes. lag: seconds. mending: shares of an error, each second.
hands.steady = { pace = 0.06, aim = 0.04, sight = 0.028, tremor = 0.002, lag = 0.16, mending = 2.4 }
hands.fair = { pace = 0.1, aim = 0.06, sight = 0.04, tremor = 0.004, lag = 0.22, mending = 1.9 }
hands.shaky = { pace = 0.16, aim = 0.09, sight = 0.06, tremor = 0.008, lag = 0.3, mending = 1.4 }
hands.perfect = { pace = 0, aim = 0, sight = 0, tremor = 0, lag = 0.1, mending = 0 }

local REPORT, SPEEDING_UP, WANDERING, TREMOR = 0.008, 0.1, 0.5, 9

-- A list of { along, across, time }, to a little past the line.
function hands.stroke(hand, guide, seed)
  local draws = 0
  local function normal()
    draws = draws + 1
    return chance.normal(seed, draws)
  end
  local pace, aim, phase = normal(), normal(), 3 * normal()
  -- A still line is easier to judge than a moving ring.
  local aheadBy, acrossBy = hand.sight * normal(), 0.55 * hand.sight * normal()
  local along, across, began = 0, 0, nil
  local seen, points = {}, {}
  local kept = math.exp(-REPORT / WANDERING)
  while along < 1.08 do
    local step = #points + 1
    local time = step * REPORT
    pace = kept * pace + math.sqrt(1 - kept * kept) * normal()
    aim = kept * aim + math.sqrt(1 - kept * kept) * normal()
    local late = seen[step - math.floor(hand.lag / REPORT)] or { ahead = 0, across = 0 }
    local speed = guide * math.exp(hand.pace * pace) * math.min(time / SPEEDING_UP, 1)
    along = along + REPORT * math.max(speed - hand.mending * late.ahead, 0.2 * speed)
    across = across + REPORT * (speed * hand.aim * aim - hand.mending * late.across)
    if not began and along >= stroke.HACK then began = time - (along - stroke.HACK) / speed end
    local ahead = began and along - stroke.HACK - guide * (time - began) or 0
    seen[step] = { ahead = ahead + aheadBy, across = across + acrossBy }
    local shake = 2 * math.pi * TREMOR * time + phase
    points[step] = {
      along = along + hand.tremor * math.sin(shake),
      across = across + hand.tremor * math.cos(1.1 * shake),
      time = time,
    }
  end
  return points
end

-- Sends a stroke, in frames of the lengths that `frames` gives. The lane must be open.
function hands.push(driver, points, frames)
  local run = driver:game().stage.areas.run
  local scale = driver.ui.canvas.scale
  local start = math.ceil(driver.now) + 1
  local function post(event, point)
    event.x = (run.x + point.across * run.length) * scale
    event.y = (run.y - point.along * run.length) * scale
    event.time = start + point.time
    driver:post(event)
  end
  driver.now = start
  post({ type = "mouse", name = "left", down = true }, { along = 0, across = 0, time = 0 })
  local sent, count = 0, 0
  while points[sent + 1] and driver:game().phase == "aiming" do
    count = count + 1
    local dt = frames and frames(count) or 0.1
    while points[sent + 1] and start + points[sent + 1].time <= driver.now + dt do
      sent = sent + 1
      post({ type = "pointer" }, points[sent])
    end
    driver:pass(dt, count)
  end
  post({ type = "mouse", name = "left", down = false }, points[sent])
  driver:pass(0, 1)
end

-- Throws the call that is lined up, trying again if the stroke is called off.
function hands.throw(driver, hand, seed)
  local game = driver:game()
  driver:screenText()
  driver:click("Throw it")
  for try = 1, 20 do
    hands.push(driver, hands.stroke(hand, lane.guide(game, flow.aim(game)), 100 * seed + try))
    if game.phase ~= "aiming" then return try end
    driver:frame(0)
  end
  error("the stone was never thrown")
end

-- Holds the screen while the shout says to, after the hand's lag.
function hands.sweep(driver, hand)
  local game = driver:game()
  local step, heard, isDown = 0.05, {}, false
  local function hold(down)
    if down == isDown then return end
    isDown = down
    driver:post({ type = "mouse", name = "left", down = down, x = 40, y = 200, time = driver.now })
  end
  while game.phase == "sliding" do
    table.insert(heard, game.stage.slide.shout.isNeeded)
    hold(heard[#heard - math.floor(hand.lag / step + 0.5)] == true)
    driver:pass(step, #heard)
  end
  hold(false)
  driver:pass(0, 1)
end

return hands
