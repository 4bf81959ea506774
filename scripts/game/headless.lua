-- Plays a match between two opponents, with no window.
local hogline = require("hogline")
local process = require("game.process")
local rules = require("game.rules")
local turn = require("game.turn")

local headless = {}

---One turn, as told to whoever is watching. The match has already moved on.
---@class Played
---@field team hogline.Team
---@field deciding boolean about a tick, instead of throwing
---@field shotNumber integer
---@field before hogline.Stone[]
---@field turn Turn
---@field report? hogline.Report if a stone was thrown
---@field printed string[]

---@param match Match
---@param opponent Process
---@return Played
local function playTurn(match, opponent)
  local played = {
    team = rules.actor(match),
    deciding = match.state == "deciding",
    shotNumber = match.shotNumber,
    before = match.stones,
    turn = turn.begin(opponent, match, false),
  }
  turn.advance(played.turn, opponent, match, true)
  played.printed = process.takePrinted(opponent)
  if played.turn.thrown then
    local after, report =
      hogline.simulateShot(match.stones, played.turn.thrown, rules.shotOptions(match))
    played.report = report
    rules.finishShot(match, after)
  else
    turn.settle(played.turn, match)
  end
  return played
end

---@param match Match
---@param limits { think?: number, memory?: integer }
---@param watch fun(played: Played)
function headless.play(match, limits, watch)
  local opponents = {}
  local _ <close> = setmetatable({}, {
    __close = function()
      for _, opponent in pairs(opponents) do
        process.stop(opponent)
      end
    end,
  })
  for _, team in ipairs(rules.TEAMS) do
    opponents[team] = process.new(match.players[team].path, limits)
  end
  while match.state ~= "over" do
    if match.state == "scored" then rules.nextEnd(match) end
    watch(playTurn(match, opponents[rules.actor(match)]))
  end
end

return headless
