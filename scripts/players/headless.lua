-- Plays a match between two opponents, with no window.
local history = require("match.history")
local hogline = require("hogline")
local process = require("players.process")
local rules = require("match.state")
local turn = require("players.script")

local headless = {}

---One turn, as told to whoever is watching. The match has already moved on.
---@class Played
---@field play Play
---@field before hogline.Stone[]
---@field report? hogline.Report if a stone was thrown
---@field fault? string
---@field seconds? number of thinking
---@field printed? string[]

---@param match Match
---@param opponent Process
---@return Played
local function playTurn(match, opponent)
  local taken, before = turn.begin(opponent, match, false), match.stones
  turn.advance(taken, opponent, match, true)
  local played = {
    before = before,
    fault = taken.fault,
    seconds = taken.seconds,
    printed = process.takePrinted(opponent),
  }
  if taken.thrown then
    local after, report = hogline.simulateShot(before, taken.thrown, rules.shotOptions(match))
    played.play, played.report =
      history.throw(taken.thrown, after, report, taken.called.call), report
  else
    played.play = turn.instead(taken)
  end
  history.make(match, played.play)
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
