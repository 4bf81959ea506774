-- What each player of a line-up shot in a game, beside the percentages that they were given.
local columns = require("text.columns")
local grades = require("curling.grades")
local grading = require("match.grading")
local history = require("match.history")
local state = require("match.state")
local throwers = require("text.throwers")

local shooting = {}

---@class Shots
---@field given? number
---@field count integer
---@field marks integer

---@param shots Shots
---@return string such as "75% of 6 (given 80)"
local function cell(shots)
  local given = shots.given and (" (given %.0f)"):format(shots.given) or ""
  if shots.count == 0 then return "none" .. given end
  return ("%.0f%% of %d%s"):format(
    100 * shots.marks / shots.count / grades.FULL,
    shots.count,
    given
  )
end

---Prints nothing unless a team has a line-up.
---@param match Match
function shooting.print(match)
  if not (match.players.red.lineup or match.players.yellow.lineup) then return end
  local names = { red = {}, yellow = {} }
  local tallies = {}
  for _, moment in ipairs(history.moments(match)) do
    local play = moment.play
    local before = moment.before
    local isCounted = play.shot and play.endNumber > 0 and before.players[play.team].lineup
    local marked = isCounted and grading.mark(moment, select(2, state.simulate(before, play.shot)))
    if marked and marked.grade then
      local name = throwers.withTeam(before)
      if not tallies[name] then
        local member = throwers.member(before)
        table.insert(names[play.team], name)
        tallies[name] = {
          draws = { given = member.draw, count = 0, marks = 0 },
          hits = { given = member.hit, count = 0, marks = 0 },
        }
      end
      local shots = tallies[name][marked.meant.removed > 0 and "hits" or "draws"]
      shots.count = shots.count + 1
      shots.marks = shots.marks + marked.grade
    end
  end
  local rows = {}
  for _, team in ipairs(state.TEAMS) do
    for _, name in ipairs(names[team]) do
      table.insert(rows, { name, cell(tallies[name].draws), cell(tallies[name].hits) })
    end
  end
  columns.print({ { "Shooting" }, { "Draws" }, { "Hits" } }, rows)
end

return shooting
