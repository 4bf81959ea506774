-- A report as one page of HTML, which runs no script and fetches nothing.
local advice = require("analysis.advice")
local commentary = require("text.commentary")
local figures = require("report.figures")
local graph = require("report.graph")
local house = require("report.house")
local markup = require("base.markup")
local positions = require("report.positions")
local shooting = require("match.shooting")
local state = require("match.state")
local strings = require("base.strings")
local style = require("report.style")
local words = require("text.words")

local page = {}

-- Rows. A longer table may run on to the next sheet.
local SHORT_TABLE = 14

local FORMS = {
  whole = tostring,
  share = function(share) return ("%.0f%%"):format(100 * share) end,
  mean = function(mean) return (("%+.2f"):format(mean):gsub("^%-", "−")) end,
}

function FORMS.grades(total)
  return { FORMS.share(shooting.share(total)), { tag = "small", "of " .. total.count } }
end

---@param text string
---@return Markup
local function faint(text) return { tag = "p", class = "faint", text } end

---@param team hogline.Team
---@return Markup
local function teamMark(team) return { tag = "span", class = "mark " .. team } end

---@param title string
---@param ... Markup
---@return Markup that is kept on one sheet
local function section(title, ...)
  return { tag = "section", class = "short", { tag = "h2", title }, ... }
end

---@param sheet FigureTable
---@return Markup grid
---@return table[] lines one for each row
local function gridOf(sheet)
  local head = { tag = "tr" }
  for i, column in ipairs(sheet.columns) do
    head[i] = { tag = "th", class = column[2] and "figure", column[1] }
  end
  local grid = { tag = "table", { tag = "thead", head } }
  local lines = {}
  for number, row in ipairs(sheet.rows) do
    local line = { tag = "tr", class = row.isTotal and "total" }
    for i, column in ipairs(sheet.columns) do
      local form = FORMS[column[2]] or tostring
      line[i] = { tag = "td", class = column[2] and "figure", row[i] and form(row[i]) }
    end
    -- Each team's rows are kept on one sheet.
    if number == 1 or row.isTotal then
      table.insert(grid, { tag = "tbody", class = row.isTotal and "team" })
    end
    table.insert(grid[#grid], line)
    lines[number] = line
  end
  return { tag = "div", class = "wide", grid }, lines
end

---@param sheet FigureTable
---@param note? string
---@return Markup
local function tableSection(sheet, note)
  if not sheet.rows[1] then return false end
  local whole = section(sheet.title, (gridOf(sheet)), note and faint(note) or false)
  whole.class = #sheet.rows <= SHORT_TABLE and "short"
  return whole
end

---@param match Match
---@return Markup
local function lineScore(match)
  local grid, lines = gridOf(figures.lineScore(match))
  grid.class = "wide score"
  for row, team in ipairs(state.TEAMS) do
    table.insert(lines[row][1], 1, teamMark(team))
    for number, result in ipairs(match.results) do
      if result.hammer == team then lines[row][number + 1].class = "hammer" end
    end
  end
  return section("Line score", grid, faint("The team with the hammer is underlined."))
end

---@param self Report
---@return Markup
local function graphSection(self)
  local game = self.games[1]
  local title = "The chance of winning"
  if not game.chances then
    return section(title, faint("It is not known, since these rules may score in their own way."))
  end
  local notes = { "By ends, as Hogline’s champion rates it for these throwers at this level." }
  if self.stones[1] then table.insert(notes, "The numbers are the key positions.") end
  if game.match.isChart then table.insert(notes, "Dots stand for stones that were not charted.") end
  return section(title, graph.of(game, self.stones), faint(table.concat(notes, " ")))
end

---@param told ToldPosition
---@return Markup before and after
local function pictures(told)
  local play = told.moment.play
  local before = told.moment.before
  local after = told.moment.after
  local stones = after.lying or after.stones
  local depth = math.max(house.depth(before.stones), house.depth(stones))
  local function figure(caption, picture)
    return { tag = "figure", picture, { tag = "figcaption", caption } }
  end
  local thrown = { play.shot and { try = advice.try(before, play.shot, true) } }
  local unknown =
    { tag = "div", class = "unknown faint", "Where it left the stones was not charted." }
  return {
    figure("The calls", house.of(before.stones, told.calls, depth)),
    after.isUnseen and unknown or figure("What happened", house.of(stones, thrown, depth)),
  }
end

---@param call ReportedCall
---@return Markup
local function callLine(call)
  return {
    tag = "div",
    class = "call",
    { tag = "span", class = "badge " .. call.letter, call.letter },
    { tag = "strong", call.name },
    { tag = "b", call.win, " ", { tag = "small", call.margin } },
    { tag = "span", class = "faint", ("%s. %s. %s."):format(call.whose, call.how, call.made) },
  }
end

---@param self Report
---@param told ToldPosition
---@param number integer
---@return Markup
local function article(self, told, number)
  local play = told.moment.play
  local place = ("End %d, stone %d: %s"):format(play.endNumber, play.shotNumber, told.thrower)
  local standing = commentary.standing(told.moment.before)
  if self.isSeason then
    local match = self.games[told.game].match
    standing = ("Game %d, against %s. %s"):format(
      told.game,
      match.players[state.OTHER[play.team]].name,
      standing
    )
  end
  local swing = ("From %s to %s"):format(words.chance(told.before), words.chance(told.after))
  local story = {
    tag = "div",
    class = "story",
    {
      tag = "p",
      { tag = "strong", swing, told.isDecider and ", which decided the game. " or ". " },
      told.happened,
    },
  }
  for _, call in ipairs(told.calls) do
    table.insert(story, callLine(call))
  end
  if told.verdict then table.insert(story, { tag = "p", class = "verdict", told.verdict, "." }) end
  local heading = { tag = "h3", { tag = "span", class = "badge", number }, " ", place }
  local header =
    { tag = "header", heading, { tag = "p", class = "faint", teamMark(play.team), standing } }
  return { tag = "article", header, pictures(told), story }
end

---@param self Report
---@return Markup
local function positionsSection(self)
  local articles = {}
  for number, told in ipairs(positions.of(self)) do
    articles[number] = article(self, told, number)
  end
  local title = self.isSeason and "The stones that cost most" or "Key positions"
  local note = faint(
    "The chances are the thrower’s, as Hogline’s champion rates them. A call’s allows for its misses."
  )
  if not articles[1] then return false end
  return { section(title, note, table.remove(articles, 1)), articles }
end

---A team is named once, over its parts, which leaves a phone room for the figures.
---@param self Report
---@param field "player"|"kind"
---@return FigureTable
local function nested(self, field)
  local sheet = figures.shooting(self, field)
  local hasParts = not sheet.columns[2][2]
  if not hasParts then return sheet end
  table.remove(sheet.columns, 1)
  for _, row in ipairs(sheet.rows) do
    table.remove(row, row.isTotal and 2 or 1)
  end
  return sheet
end

---@param self Report
---@return Markup
local function shootingSections(self)
  if not self.shots[1] then
    return faint("No call or grade was noted, so there are no shooting percentages.")
  end
  local note =
    "Each percentage is of four marks a stone, and has the stones that were graded beside it."
  if shooting.total(self.shots).count == 0 then
    local calls = nested(self, "kind")
    calls.title = "Calls"
    return tableSection(calls, "No stone was graded, so there are no shooting percentages.")
  end
  return {
    tableSection(nested(self, "player"), note),
    tableSection(nested(self, "kind")),
  }
end

---@param self Report
---@return string title
---@return string line under it
local function seasonHeading(self)
  local count = ("%d %s"):format(#self.games, #self.games == 1 and "game" or "games")
  if not self.team then return "A season of " .. count, "" end
  local won = 0
  local lost = 0
  for _, game in ipairs(self.games) do
    local winner = game.match.players[game.match.winner]
    if winner and strings.folded(winner.name) == strings.folded(self.team) then
      won = won + 1
    elseif winner then
      lost = lost + 1
    end
  end
  return self.team .. ": the season", ("%s: won %d, lost %d."):format(count, won, lost)
end

---@param match Match
---@return string title
---@return string line under it
local function gameHeading(match)
  local parts = {}
  parts[#parts + 1] = match.occasion
  parts[#parts + 1] = match.date
  table.insert(parts, match.mode.title or match.modeFile.name)
  table.insert(parts, (match.level.title or match.level.name) .. " level")
  table.insert(parts, match.state == "over" and commentary.gameResult(match) or "No result")
  return commentary.summary(match), table.concat(parts, " · ")
end

---@param self Report
---@return Markup
local function results(self)
  local parts = { tableSection(figures.results(self)) }
  for _, why in ipairs(self.leftOut) do
    table.insert(parts, faint("Left out: " .. why))
  end
  return parts
end

---@param self Report that is done
---@return string
function page.text(self)
  local match = self.games[1].match
  local title, line = gameHeading(match)
  if self.isSeason then
    title, line = seasonHeading(self)
  end
  local ends =
    { tableSection(figures.ends(self, "with")), tableSection(figures.ends(self, "without")) }
  local head = {
    tag = "head",
    { tag = "meta", charset = "utf-8" },
    { tag = "meta", name = "viewport", content = "width=device-width, initial-scale=1" },
    { tag = "title", title },
    { tag = "style", style.sheet },
  }
  local body = {
    tag = "body",
    {
      tag = "p",
      class = "brand",
      self.isSeason and "Hogline season report" or "Hogline game report",
    },
    { tag = "h1", title },
    { tag = "p", line },
    self.isSeason and results(self) or { lineScore(match), graphSection(self) },
    ends,
    positionsSection(self),
    shootingSections(self),
  }
  return "<!DOCTYPE html>\n" .. markup.text({ tag = "html", lang = "en", head, body }) .. "\n"
end

return page
