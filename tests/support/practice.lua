-- Checks of goals and of today's shot that do not rest on the solver's own sums.
local advice = require("analysis.advice")
local chance = require("base.chance")
local daily = require("practice.daily")
local dates = require("base.dates")
local goal = require("match.goal")
local hogline = require("hogline")
local json = require("base.json")
local levels = require("store.levels")
local lu = require("luaunit")
local misses = require("curling.misses")
local position = require("store.position")
local referee = require("match.referee")
local solver = require("practice.solver")
local state = require("match.state")
local tables = require("base.tables")

local practice = {}

local THROWS = 400

function practice.match(board) return referee.prepare(position.match(board)) end

function practice.makes(match, aim, shot) return goal.isMade(aim, advice.try(match, shot, false)) end

-- By a hand that misses at random: by 0.5 m of a draw's run and 6 cm of broom, times `scale`.
function practice.share(match, aim, shot, scale)
  local ice = state.ice(match)
  local speedError = ice:weightFor(ice.length + 0.25) - ice:weightFor(ice.length - 0.25)
  local slip = { speed = scale * speedError, broom = scale * 0.06 }
  local spread =
    misses.error({ drawError = slip, hitError = slip }, levels.find("league"), ice, shot)
  local made = 0
  for i = 1, THROWS do
    local thrown = tables.copy(shot, {
      speed = shot.speed + spread.speed * chance.normal(i, chance.SPEED),
      broom = shot.broom + spread.broom * chance.normal(i, chance.BROOM),
    })
    if practice.makes(match, aim, thrown) then made = made + 1 end
  end
  return made / THROWS
end

local function checkDay(date, board)
  local match = practice.match(board)
  local ice = state.ice(match)
  lu.assertEquals({ state.thrower(match), board.toCome }, { "red", 1 }, date)
  lu.assertTrue(#board.stones >= 3 and #board.stones <= 8, date)
  lu.assertTrue(utf8.len(board.description) <= 90, board.description)
  local shot = solver.find(match, board.goal)
  lu.assertNil(shot.sweep, date)
  lu.assertTrue(shot.speed <= misses.topSpeed(levels.find("league"), ice), date)
  lu.assertTrue(practice.makes(match, board.goal, shot), date)
  local share = practice.share(match, board.goal, shot, 1)
  lu.assertTrue(share >= 0.18 and share <= 0.68, date .. " " .. share)
  lu.assertFalse(practice.makes(match, board.goal, tables.copy(shot, { speed = 0 })), date)
  if board.title == "The draw" or board.title == "Come around" then return end
  for _, turn in ipairs({ 1, -1 }) do
    local draw = hogline.aim({ x = 0, y = 0 }, { ice = ice, turn = turn, team = "red" })
    lu.assertFalse(practice.makes(match, board.goal, draw), date)
  end
end

-- Checks so many days up to this one, and returns a digest of them all.
function practice.checkDays(date, count)
  local seen = {}
  local texts = {}
  for i = 1, count do
    local board = daily.open(date)
    checkDay(date, board)
    local house = json.encode(board.stones)
    lu.assertNil(seen[house], date)
    seen[house] = date
    texts[i] = house .. json.encode(board.goal)
    date = dates.before(date)
  end
  return ("%016x"):format(chance.keyOf(table.concat(texts)))
end

return practice
