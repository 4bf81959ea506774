-- The moment after a shot: what is said about it, and stones gliding back after a foul.
local commentary = require("text.commentary")
local ices = require("match.ices")
local rules = require("match.state")

local aftermath = {}

-- Seconds. After a foul the stones lie still for a moment, so that the return can be followed.
local PLAIN_SECONDS, FOUL_SECONDS, GLIDE_BEGINS, GLIDE_SECONDS = 1.5, 4.5, 1.5, 1.2

---@class Aftermath
---@field team hogline.Team
---@field lead string whose doing it was
---@field words string
---@field split? string the time from hog line to hog line
---@field trail table
---@field seconds number how long it is shown
---@field left? hogline.Stone[] a last-stone draw, which the rules have already cleared away
---@field scattered? table<integer, hogline.Point> by id: where stones that go back had got to
---@field report? hogline.Report
---@field rule? "five-rock"|"no-tick" that was broken

---@param match Match
---@param team hogline.Team
---@return string
local function whose(match, team)
  local player = match.players[team]
  return (player.name == "You" and not player.path and "Your" or player.name .. "’s") .. " stone "
end

---@param team hogline.Team
---@param lead string
---@param words string
---@return Aftermath
function aftermath.ofWords(team, lead, words)
  return { team = team, lead = lead, words = words, trail = {}, seconds = PLAIN_SECONDS }
end

---@param match Match once the rules have taken the shot
---@param before hogline.Stone[]
---@param live Slide
---@param after hogline.Stone[]
---@param report hogline.Report
---@return Aftermath
function aftermath.ofShot(match, before, live, after, report)
  local wasDraw = rules.inLastStoneDraw(match)
  return {
    team = live.shot.team,
    lead = whose(match, live.shot.team),
    words = commentary.verdict(match, before, live.shot, report),
    split = commentary.split(match.mode, ices.build(live.knobs), before, live.shot, report),
    report = report,
    trail = live.trail,
    seconds = report.foul and FOUL_SECONDS
      or (wasDraw or match.mode.hogToHog) and 1.6 * PLAIN_SECONDS
      or PLAIN_SECONDS,
    left = wasDraw and after or nil,
    scattered = report.foul and live.lastSeen or nil,
    rule = report.foul and "five-rock" or match.state == "deciding" and "no-tick" or nil,
  }
end

---@param match Match that is still deciding
---@param letStand boolean
---@return Aftermath
function aftermath.ofTick(match, letStand)
  local team, scattered = rules.actor(match), {}
  for _, stone in ipairs(match.ticked) do
    scattered[stone.id] = stone
  end
  return {
    team = team,
    lead = commentary.does(match, team, letStand and "let" or "have") .. " ",
    words = letStand and "the shot stand" or "the stones put back",
    trail = {},
    seconds = letStand and PLAIN_SECONDS or GLIDE_BEGINS + 2 * GLIDE_SECONDS,
    scattered = not letStand and scattered or nil,
    rule = "no-tick",
  }
end

---Where to draw a stone that the rules have put back.
---@param self Aftermath
---@param stone hogline.Stone
---@param seconds number since the aftermath began
---@return number x
---@return number y
function aftermath.position(self, stone, seconds)
  local from = self.scattered and self.scattered[stone.id] or stone
  local done = math.max(0, math.min((seconds - GLIDE_BEGINS) / GLIDE_SECONDS, 1))
  local share = done * done * (3 - 2 * done)
  return from.x + (stone.x - from.x) * share, from.y + (stone.y - from.y) * share
end

return aftermath
