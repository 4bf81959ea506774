-- A report's figures as tables, for its page and its CSV alike.
local commentary = require("text.commentary")
local review = require("analysis.review")
local shooting = require("match.shooting")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")

local figures = {}

---A heading, and what is under it: text, or else a whole number, a share of 1, a signed mean, or a Count of grades.
---@alias FigureColumn { [1]: string, [2]?: "whole"|"share"|"mean"|"grades" }

---@class FigureTable
---@field title string
---@field columns FigureColumn[]
---@field rows { isTotal?: boolean, [integer]: any }[] in which false is not known

---@param title string
---@param columns FigureColumn[]
---@param rows table[]
---@return FigureTable without any column of which nothing is known
local function tableOf(title, columns, rows)
  for place = #columns, 1, -1 do
    local isKnown = false
    for _, row in ipairs(rows) do
      if row[place] then isKnown = true end
    end
    if not isKnown then
      table.remove(columns, place)
      for _, row in ipairs(rows) do
        table.remove(row, place)
      end
    end
  end
  return { title = title, columns = columns, rows = rows }
end

---@param match Match
---@return FigureTable
function figures.lineScore(match)
  local columns = { { "Team" } }
  local rows = { { match.players.red.name }, { match.players.yellow.name } }
  for number = 1, commentary.endCount(match) do
    table.insert(columns, { tostring(number), "whole" })
    for i, team in ipairs(state.TEAMS) do
      local cell = commentary.endCell(match, number, team)
      table.insert(rows[i], tonumber(cell) or cell or false)
    end
  end
  table.insert(columns, { "Total", "whole" })
  for i, team in ipairs(state.TEAMS) do
    table.insert(rows[i], match.score[team])
  end
  return { title = "Line score", columns = columns, rows = rows }
end

---@param self Report
---@return FigureTable
function figures.results(self)
  local rows = {}
  for i, game in ipairs(self.games) do
    local match = game.match
    local result = match.state == "over" and "Drawn" or "No result"
    rows[i] = {
      i,
      match.date or false,
      match.title or match.occasion or false,
      match.players.red.name,
      match.score.red,
      match.players.yellow.name,
      match.score.yellow,
      match.winner and match.players[match.winner].name or result,
    }
  end
  local columns = {
    { "Game", "whole" },
    { "Date" },
    { "Title" },
    { "Red" },
    { "Score", "whole" },
    { "Yellow" },
    { "Score", "whole" },
    { "Winner" },
  }
  return tableOf("Results", columns, rows)
end

---@param self Report
---@param groups { team: string }[][]
---@return table[][] the same, with the season's own team first, and the rest as they come in the results
local function inOrder(self, groups)
  local places = { [strings.folded(self.team or "")] = 0 }
  for _, game in ipairs(self.games) do
    for side, team in ipairs(state.TEAMS) do
      local name = strings.folded(game.match.players[team].name)
      places[name] = places[name] or 2 * game.number + side
    end
  end
  local function placeOf(group) return places[strings.folded(group[1].team)] or math.huge end
  table.sort(groups, function(a, b) return placeOf(a) < placeOf(b) end)
  return groups
end

-- How an end can finish for a team: a heading, and the least and the most points.
local FINISHES = {
  with = { { "Took 2+", 2, 99 }, { "Took 1", 1, 1 }, { "Blank", 0, 0 }, { "Stolen", -99, -1 } },
  without = {
    { "Stole", 1, 99 },
    { "Blank", 0, 0 },
    { "Forced 1", -1, -1 },
    { "Gave 2+", -99, -2 },
  },
}

---@param ends { team: string, points: integer }[] of one team
---@param finishes table[]
---@return table row
local function endsRow(ends, finishes)
  local row = { ends[1].team, #ends }
  local sum = 0
  for _, finish in ipairs(finishes) do
    local count = 0
    for _, played in ipairs(ends) do
      if played.points >= finish[2] and played.points <= finish[3] then
        count = count + 1
        sum = sum + played.points
      end
    end
    table.insert(row, count / #ends)
  end
  table.insert(row, sum / #ends)
  return row
end

---@param self Report
---@param hammer "with"|"without"
---@return FigureTable
function figures.ends(self, hammer)
  local ends = {}
  for _, game in ipairs(self.games) do
    for _, result in ipairs(game.match.results) do
      local team = hammer == "with" and result.hammer or state.OTHER[result.hammer]
      local points = result[team] - result[state.OTHER[team]]
      table.insert(ends, { team = game.match.players[team].name, points = points })
    end
  end
  local columns = { { "Team" }, { "Ends", "whole" } }
  for _, finish in ipairs(FINISHES[hammer]) do
    table.insert(columns, { finish[1], "share" })
  end
  table.insert(columns, { "Mean points", "mean" })
  local rows = {}
  for i, own in
    ipairs(inOrder(self, shooting.by(ends --[[@as any]], "team")))
  do
    rows[i] = endsRow(own, FINISHES[hammer])
  end
  return tableOf(("Ends %s the hammer"):format(hammer), columns, rows)
end

---@param shots GradedShot[]
---@param field? string
---@param value? string
---@return Count|false
local function graded(shots, field, value)
  local total = shooting.total(shots, field, value)
  return total.count > 0 and total
end

---@param shots GradedShot[]
---@param label string|false
---@param hasFamilies boolean
---@return table row
local function shootingRow(shots, label, hasFamilies)
  return {
    shots[1].team,
    label,
    #shots,
    graded(shots),
    hasFamilies and graded(shots, "family", "draw"),
    hasFamilies and graded(shots, "family", "hit"),
    graded(shots, "turn", "in-turn"),
    graded(shots, "turn", "out-turn"),
  }
end

---@param self Report
---@return GradedShot[] in which all but the season's own team are one
local function againstTheRest(self)
  local shots = {}
  for i, shot in ipairs(self.shots) do
    local isOwn = strings.folded(shot.team) == strings.folded(self.team or shot.team)
    shots[i] = isOwn and shot or tables.copy(shot, { team = "Opponents" })
  end
  return shots
end

---@param self Report
---@param field "player"|"kind"
---@return FigureTable
function figures.shooting(self, field)
  local isByPlayer = field == "player"
  local shots = isByPlayer and self.shots or againstTheRest(self)
  local rows = {}
  for _, team in ipairs(inOrder(self, shooting.by(shots, "team"))) do
    local groups = shooting.by(team, field)
    if not isByPlayer then table.sort(groups, function(a, b) return #a > #b end) end
    table.insert(rows, tables.copy(shootingRow(team, false, isByPlayer), { isTotal = true }))
    for _, group in ipairs((groups[2] or groups[1][1][field]) and groups or {}) do
      local name = group[1][field] or "Not named"
      table.insert(rows, shootingRow(group, strings.capitalised(name), isByPlayer))
    end
  end
  return tableOf(isByPlayer and "Shooting by player" or "Shooting by shot", {
    { "Team" },
    { isByPlayer and "Player" or "Shot" },
    { "Stones", "whole" },
    { "All", "grades" },
    { "Draws", "grades" },
    { "Hits", "grades" },
    { "In-turn", "grades" },
    { "Out-turn", "grades" },
  }, rows)
end

---@param self Report
---@return FigureTable with a row for each player, shot and turn
function figures.shootingInFull(self)
  local groups = { self.shots }
  for _, field in ipairs({ "team", "player", "kind", "turn" }) do
    local finer = {}
    for _, group in ipairs(groups) do
      local parts = shooting.by(group, field)
      table.move(parts, 1, #parts, #finer + 1, finer)
    end
    groups = finer
  end
  local rows = {}
  for i, group in ipairs(groups) do
    local shot = group[1]
    rows[i] = { shot.team, shot.player or false, shot.kind or false, shot.turn or false }
    table.insert(rows[i], #group)
    table.insert(rows[i], graded(group))
  end
  local columns =
    { { "Team" }, { "Player" }, { "Shot" }, { "Turn" }, { "Stones", "whole" }, { "All", "grades" } }
  return tableOf("Shooting by player, shot and turn", columns, rows)
end

---@param game ReportGame
---@return FigureTable
function figures.chances(game)
  local rows = { game.chances and { false, false, false, game.chances[1] } }
  for i, moment in ipairs(game.chances and game.moments or {}) do
    local play = moment.play
    local isStone = play.action == "throw"
    local name = isStone and game.match.players[play.team].name
    if review.isRated(moment) and play.endNumber > 0 then
      table.insert(rows, { play.endNumber, isStone and play.shotNumber, name, game.chances[i + 1] })
    end
  end
  local columns =
    { { "End", "whole" }, { "Stone", "whole" }, { "Thrower" }, { "Red’s chance after", "share" } }
  return tableOf("Chance of winning", columns, rows)
end

---@param positions ToldPosition[]
---@return FigureTable with a row for each call
function figures.calls(positions)
  local rows = {}
  for _, told in ipairs(positions) do
    local play = told.moment.play
    for _, call in ipairs(told.calls) do
      local row = { told.game, play.endNumber, play.shotNumber, told.thrower, told.before }
      table.move({ told.after, call.whose, call.name, call.chance }, 1, 4, #row + 1, row)
      table.insert(rows, row)
    end
  end
  return tableOf("Key positions", {
    { "Game", "whole" },
    { "End", "whole" },
    { "Stone", "whole" },
    { "Thrower" },
    { "Chance before", "share" },
    { "Chance after", "share" },
    { "Whose call" },
    { "Call" },
    { "Chance with it", "share" },
  }, rows)
end

return figures
