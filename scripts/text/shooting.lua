-- What each player of a line-up shot in a game, beside the percentages that they were given.
local columns = require("text.columns")
local history = require("match.history")
local shooting = require("match.shooting")
local state = require("match.state")
local tables = require("base.tables")
local throwers = require("text.throwers")

local told = {}

---@param shots GradedShot[] of one player
---@param member Member
---@param family "draw"|"hit"
---@return string such as "75% of 6 (given 80)"
local function cell(shots, member, family)
  local total = shooting.total(shots, "family", family)
  local share = shooting.share(total)
  local given = member[family] and (" (given %.0f)"):format(member[family]) or ""
  if not share then return "none" .. given end
  return ("%s of %d%s"):format(columns.percent(share), total.count, given)
end

---Prints nothing unless a team has a line-up.
---@param match Match
function told.print(match)
  local rows = {}
  for _, team in ipairs(state.TEAMS) do
    local lineup = match.players[team].lineup or {}
    local shots = {}
    for _, moment in ipairs(lineup[1] and history.moments(match) or {}) do
      if moment.play.team == team then shots[#shots + 1] = shooting.shot(moment) end
    end
    for _, own in ipairs(shooting.by(shots, "player")) do
      local member = tables.find(lineup, "name", own[1].player) or {}
      local name = throwers.joined(own[1].team, own[1].player)
      local row = { name, cell(own, member, "draw"), cell(own, member, "hit") }
      if shooting.total(own).count > 0 then table.insert(rows, row) end
    end
  end
  if rows[1] and not match.isChart then
    columns.print({ { "Shooting" }, { "Draws" }, { "Hits" } }, rows)
  end
end

return told
