-- Draws a bonspiel's games: as a bracket, with the B event under the main one, or round by round as a list.
local bonspiel = require("bonspiel")
local bracket = require("bonspiel.bracket")
local clamp = require("base.numbers").clamp
local draw = require("bonspiel.draw")
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local chart = {}

local HEADING, CLOSEST, FURTHEST = 26, widgets.TARGET + 6, 92
-- The least width of a game, and that at which it can say how each team plays.
local NARROWEST, ROOMY = 104, 170

---@param event Bonspiel
---@param fixture Fixture
---@param place? integer
---@return string score
local function scoreOf(event, fixture, place)
  for _, team in ipairs(state.TEAMS) do
    if fixture.match and fixture.teams[team] == place then
      return tostring(fixture.match.score[team])
    end
  end
  return fixture.problem and event.teams[place] and "?" or ""
end

---@param ui Ui
---@param event Bonspiel
---@param fixture Fixture
---@param area Rect
local function drawFixture(ui, event, fixture, area)
  local canvas = ui.canvas
  local isRoomy = area.w > ROOMY
  local isPersons = fixture.teams and fixture.teams.red == draw.PERSON
  if not fixture.winner and (isPersons or fixture.teams and fixture.match) then
    canvas:box(layout.grown(area, 1.5), 8, isPersons and theme.accent or theme.highlight)
  end
  canvas:box(area, 7, theme.panel)
  if fixture.winner or fixture.problem or fixture == bonspiel.personsGame(event) then
    widgets.hover(ui, area, "fixture", fixture)
  else
    -- The keys scroll only as far as something that can have the focus.
    canvas:hotspot(area, "reading")
  end
  for i, source in ipairs(fixture.sources) do
    local place = bracket.teamOf(source)
    local team = event.teams[place] or { name = "" }
    local y = area.y + area.h * (0.44 * i - 0.16)
    local inset = isRoomy and 10 or 7
    local style = { size = isRoomy and 14 or 13, fit = area.w - 2 * inset - 14 }
    style.bold = place ~= nil and place == fixture.winner
    if place == fixture.loser then style.colour = theme.muted end
    if place == draw.PERSON then style.colour = theme.accent end
    local taken = canvas:text(team.name, area.x + inset, y, style)
    local faint = { size = 12, colour = theme.muted }
    if isRoomy and team.style and taken + canvas:measure(team.style, faint) + 10 < style.fit then
      canvas:text(team.style, area.x + inset + taken + 7, y + 1, faint)
    end
    local figure = tables.copy(style, { align = "right" })
    canvas:text(scoreOf(event, fixture, place), area.x + area.w - inset, y, figure)
  end
end

---@param canvas Canvas
---@param from Rect
---@param to Rect
local function drawLink(canvas, from, to)
  local left, right, y, toY = from.x + from.w, to.x, from.y + from.h / 2, to.y + to.h / 2
  local middle = (left + right) / 2
  canvas:rect(rect(left, y - 1, middle - left, 2), theme.raised)
  canvas:rect(rect(middle - 1, math.min(y, toY) - 1, 2, math.abs(y - toY) + 2), theme.raised)
  canvas:rect(rect(middle, toY - 1, right - middle, 2), theme.raised)
end

---@param ui Ui
---@param event Bonspiel
---@param area Rect its height is what it may have without scrolling
---@param gap number between rounds
---@return number how far down it got
local function drawBracket(ui, event, area, gap)
  local canvas = ui.canvas
  local slots = #event.teams // 2
  local rounds = event.fixtures[#event.fixtures].round
  local pitch = clamp((area.h - 2 * HEADING - 12) / (1.5 * slots), CLOSEST, FURTHEST)
  local height = math.min(pitch - 6, 58)
  local free = area.y + HEADING
  local places = {}
  local titled = {}
  for _, fixture in ipairs(event.fixtures) do
    local place = layout.column(rect(area.x, 0, area.w, height), fixture.round, rounds, gap)
    local one = places[fixture.sources[1].winnerOf]
    local other = places[fixture.sources[2].winnerOf]
    if not titled[fixture.title] then
      if fixture.isB and not one then free = free + HEADING + 6 end
      local top = area.y + (fixture.isB and HEADING + slots * pitch + 6 or 0)
      widgets.caption(canvas, fixture.title, place.x, top + 12)
    end
    if one then
      place.y = (one.y + other.y) / 2
      drawLink(canvas, one, place)
      drawLink(canvas, other, place)
    else
      place.y = free + (pitch - height) / 2
      free = free + pitch
    end
    places[fixture] = place
    titled[fixture.title] = true
    drawFixture(ui, event, fixture, place)
  end
  return free
end

---@param event Bonspiel
---@return Fixture[] of which at least one team is known
local function begun(event)
  local list = {}
  for _, fixture in ipairs(event.fixtures) do
    if bracket.teamOf(fixture.sources[1]) or bracket.teamOf(fixture.sources[2]) then
      table.insert(list, fixture)
    end
  end
  return list
end

---@param ui Ui
---@param event Bonspiel
---@param area Rect whose height is not used
---@return number how far down it got
local function drawRounds(ui, event, area)
  local row = rect(area.x, area.y - CLOSEST, area.w, widgets.TARGET)
  local title = nil
  local column = 0
  for _, fixture in ipairs(begun(event)) do
    column = column % 2 + 1
    if fixture.title ~= title then
      title = fixture.title
      column = 1
      row.y = row.y + HEADING
      widgets.caption(ui.canvas, title, row.x, row.y + CLOSEST - 13)
    end
    if column == 1 then row.y = row.y + CLOSEST end
    drawFixture(ui, event, fixture, layout.column(row, column, 2, 8))
  end
  return row.y + CLOSEST
end

---@param ui Ui
---@param event Bonspiel
---@param area Rect its height is what it may have without scrolling
---@return number how far down it got
function chart.draw(ui, event, area)
  local rounds = event.fixtures[#event.fixtures].round
  local gap = area.w > 600 and 30 or 10
  if layout.column(area, 1, rounds, gap).w < NARROWEST then return drawRounds(ui, event, area) end
  return drawBracket(ui, event, area, gap)
end

return chart
