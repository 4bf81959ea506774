-- A skip who helps a new player. At first the skip lines the shot up, then only calls it, more and more
-- quietly, and in the end leaves the player alone.
local advice = require("analysis.advice")
local aiming = require("ui.game.aiming")
local input = require("ui.kit.input")
local marks = require("text.marks")
local roster = require("players.roster")
local settings = require("store.settings")
local state = require("match.state")
local talk = require("ui.game.talk")

local skip = {}

-- Stones for which the skip sets the turn and the weight.
local LINED_UP, FAINTEST = 12, 0.45

---@param chosen Settings
---@return number how much help is wanted, from 0 to 1
local function strength(chosen)
  if chosen.help ~= "fading" then return chosen.help == "always" and 1 or 0 end
  return math.min((settings.SEASONED - chosen.thrown) / (settings.SEASONED - LINED_UP), 1)
end

---@param game Game
function skip.dismiss(game)
  if game.skip then advice.stop(game.skip) end
  game.skip = nil
end

---@param game Game
---@return Try? the shot that is called
local function called(game) return game.phase == "aiming" and game.skip and game.skip.perfect or nil end

---@param game Game
function skip.follow(game)
  local try = called(game)
  if try then aiming.take(game.match, game.aims[try.team], try.shot) end
end

---@param game Game
---@return boolean thinking
function skip.update(game)
  local isWanted = game.phase == "aiming" and strength(game.settings) > 0
  if not isWanted or game.skipTurn ~= game.turn then skip.dismiss(game) end
  if not isWanted then return false end
  game.skip = game.skip or advice.begin(roster.champion(), game.match, { tries = 0 })
  game.skipTurn = game.turn
  if game.skip.done then return false end
  local aim = game.aims[state.thrower(game.match)]
  local isNew = game.settings.help == "fading" and game.settings.thrown < LINED_UP
  if advice.advance(game.skip, false) and isNew and not (aim.isPlanned or aim.charge) then
    skip.follow(game)
  end
  return true
end

---@param game Game
---@param scene Scene
function skip.addBroom(game, scene)
  local try = called(game)
  if try and math.abs(try.shot.broom - scene.broom.y) > 0.02 then
    scene.suggested = { y = try.shot.broom, team = try.team, alpha = 0.4 }
  end
end

---@param game Game
---@param area Rect
---@return boolean whether the skip has anything to say
function skip.draw(game, area)
  local try, canvas = called(game), game.ui.canvas
  if not try then return false end
  local aim = game.aims[try.team]
  local isLinedUp = aim.isHeld and aim.broom == try.shot.broom and aim.turn == try.shot.turn
  local how = ({ keys = "Press Enter", pad = "Press X" })[game.ui.input.device]
    or input.verb(game.ui.input) .. " here"
  local who = ("Your skip. %s to line it up."):format(how)
  if isLinedUp then who = "Your skip has lined it up." end
  local sweeping = try.report.swept > 0 and " It will need sweeping." or ""
  talk.drawSpeech(canvas, area, {
    team = try.team,
    says = marks.name(game.match, game.skip.turn.meant, game.settings),
    who = who .. sweeping,
    alpha = FAINTEST + (1 - FAINTEST) * strength(game.settings) ^ 0.5,
  })
  canvas:hotspot(area, isLinedUp and "primary" or "confirm")
  return true
end

return skip
