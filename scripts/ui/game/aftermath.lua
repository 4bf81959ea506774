-- The moment after a play: what is said about it, and stones gliding to where the rules put them.
local players = require("players")
local clamp = require("base.numbers").clamp
local commentary = require("text.commentary")
local numbers = require("base.numbers")
local slide = require("ui.game.slide")
local state = require("match.state")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local aftermath = {}

-- Seconds. After a foul the stones lie still for a moment, so that the return can be followed.
local PLAIN_SECONDS, RULED_SECONDS, GLIDE_BEGINS, GLIDE_SECONDS = 1.3, 4.5, 1.5, 1.2
local OPPONENTS_SECONDS = 0.7
local SETTLING = 0.3

---@class Aftermath
---@field team hogline.Team
---@field before? Match that its stone was thrown in
---@field phrase Phrase
---@field rule? string the one that was broken
---@field seconds number how long it is shown
---@field age number
---@field trail? { x: number, y: number, swept: boolean }[]
---@field left? hogline.Stone[] a last-stone draw, which has already been cleared away
---@field scattered? table<integer, hogline.Point> by id: where stones that are moved had got to
---@field shown? hogline.Stone[] as they stopped on this screen, which on ice that has to be read is not quite as on a server
---@field report? hogline.Report

---@param moment Moment
---@return Aftermath
local function ofAction(moment)
  local play, lying, scattered = moment.play, moment.before.lying or {}, {}
  local lead, isMoved = moment.before.players[play.team].name .. ": ", false
  for _, stone in ipairs(lying) do
    local now = tables.find(moment.after.stones, "id", stone.id)
    scattered[stone.id], isMoved = stone, isMoved or now ~= nil and numbers.distance(stone, now) > 0
  end
  local isOwn = players.isLocal(moment.before.players[play.team]) and play.choice
  return {
    team = play.team,
    phrase = {
      lead,
      widgets.accent(isOwn and play.choice.label or assert(commentary.action(play))),
    },
    seconds = isMoved and GLIDE_BEGINS + 2 * GLIDE_SECONDS or PLAIN_SECONDS,
    age = 0,
    scattered = isMoved and scattered or nil,
  }
end

---@param moment Moment
---@param live? Slide if it was a throw
---@param dialect Dialect
---@return Aftermath
function aftermath.of(moment, live, dialect)
  if not live then return ofAction(moment) end
  local play = moment.play
  local verdict = play.verdict or {}
  local report = slide.report(live)
  local wasDraw, isMoved = state.inLastStoneDraw(moment.before), report.foul or verdict.stones
  local words = {
    commentary.verdict(moment, report, dialect),
    bold = true,
    colour = (verdict.foul or report.foul) and theme.warning or theme.accent,
  }
  local note = not verdict.foul and verdict.says or commentary.split(moment)
  local seconds = (live.byHand or wasDraw) and PLAIN_SECONDS or OPPONENTS_SECONDS
  if isMoved or verdict.says and not verdict.question then seconds = RULED_SECONDS end
  return {
    team = play.team,
    before = moment.before,
    phrase = {
      commentary.whose(moment.before, play.team) .. " stone ",
      words,
      note and " · " .. note or "",
    },
    rule = verdict.foul and verdict.says,
    seconds = seconds,
    age = 0,
    trail = live.trail,
    left = wasDraw and play.after or nil,
    scattered = isMoved and live.lastSeen or nil,
    shown = live.stones,
    report = report,
  }
end

---Where to draw a stone, which the rules may have moved.
---@param self Aftermath
---@param stone hogline.Stone
---@return hogline.Point
function aftermath.position(self, stone)
  local from = (self.scattered or {})[stone.id]
    or tables.find(self.shown or {}, "id", stone.id)
    or stone
  local done = self.scattered and (self.age - GLIDE_BEGINS) / GLIDE_SECONDS or self.age / SETTLING
  done = clamp(done, 0, 1)
  local share = done * done * (3 - 2 * done)
  return { x = from.x + (stone.x - from.x) * share, y = from.y + (stone.y - from.y) * share }
end

return aftermath
