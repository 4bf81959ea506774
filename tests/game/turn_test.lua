-- The one state machine of a turn, driven as a person's screen drives it.
local lu = require("luaunit")
local players = require("players")
local referee = require("match.referee")
local setup = require("store.setup")
local state = require("match.state")
local tables = require("base.tables")
local turn = require("turn")

local T = {}

local DRAW = { speed = 2.5, broom = -0.8, turn = 1 }

local function begin(red)
  local terms = setup.terms({ red = red, yellow = "club", hammer = "yellow", seed = 4 })
  local match = referee.prepare(state.new(terms))
  return turn.begin(match, players.seat(match.players.red, {}))
end

function T.testBroomsThatGoDownAsTheStoneTravelsAreTheSameAsAPlan()
  local live, planned = begin("human"), begin("human")
  lu.assertEquals({ live.state, turn.advance(live, true) }, { "calling", false })
  turn.answer(live, DRAW)
  turn.answer(planned, DRAW)
  for tenth = 0, 35 do
    turn.setBrooms(live, tenth / 10, tenth >= 10 and tenth < 20 or tenth >= 30)
  end
  turn.answer(planned, { sweeps = { { { 1, 2 }, { 3, 3.5 } } } })
  lu.assertEquals({ live.state, planned.state }, { "sweeping", "done" })
  lu.assertEquals(turn.finish(live).play, turn.finish(planned).play)
  lu.assertEquals({ live.match.shotNumber, live.match.plays[1].called.byHand }, { 2, true })
end

function T.testOnlyAHandAtThisScreenSaysHowAStoneIsLetGo()
  for red, isExact in pairs({ human = true, club = false }) do
    local asked = begin(red)
    turn.answer(asked, tables.copy(DRAW, { release = { isExact = true } }))
    lu.assertEquals(asked.thrown.speed == DRAW.speed, isExact)
    players.leave(asked.seat)
  end
end

function T.testAStoneIsThrownOnTheIceThatItsTurnBeganOn()
  local asked = begin("human")
  local knobs = asked.match.knobs
  turn.answer(asked, DRAW)
  local before = turn.outcome(asked)
  asked.match.knobs = tables.copy(knobs, { curl = 0 })
  local play = turn.finish(asked).play
  lu.assertEquals({ play.after, play.knobs }, { before.after, knobs })
end

return T
