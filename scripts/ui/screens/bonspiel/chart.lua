-- Draws a bonspiel's bracket: a column for each round, with the B event under the main one.
local bonspiel = require("bonspiel")
local bracket = require("bonspiel.bracket")
local draw = require("bonspiel.draw")
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local chart = {}

local HEADING = 26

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
  local canvas, isRoomy = ui.canvas, area.w > 170
  local isPersons = fixture.teams and fixture.teams.red == draw.PERSON
  if not fixture.winner and (isPersons or fixture.teams and fixture.match) then
    canvas:box(layout.grown(area, 1.5), 8, isPersons and theme.accent or theme.highlight)
  end
  canvas:box(area, 7, theme.panel)
  if fixture.winner or fixture.problem or fixture == bonspiel.personsGame(event) then
    widgets.hover(ui, area, "fixture", fixture)
  end
  for i, source in ipairs(fixture.sources) do
    local place, y = bracket.teamOf(source), area.y + area.h * (0.44 * i - 0.16)
    local team, inset = event.teams[place] or { name = "" }, isRoomy and 10 or 5
    local style = { size = isRoomy and 14 or 11, fit = area.w - 2 * inset - 10 }
    style.bold = place ~= nil and place == fixture.winner
    if place == fixture.loser then style.colour = theme.muted end
    if place == draw.PERSON then style.colour = theme.accent end
    local taken = canvas:text(team.name, area.x + inset, y, style)
    if isRoomy and team.style then
      local faint = { size = 11, colour = theme.muted, fit = style.fit - taken - 14 }
      canvas:text(team.style, area.x + inset + taken + 7, y + 1, faint)
    end
    style.align = "right"
    canvas:text(scoreOf(event, fixture, place), area.x + area.w - inset, y, style)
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
---@return number how far down it got
function chart.draw(ui, event, area)
  local canvas, fixtures, places, titled = ui.canvas, event.fixtures, {}, {}
  local slots, rounds = #event.teams // 2, fixtures[#fixtures].round
  local pitch = math.min(math.max((area.h - 2 * HEADING - 12) / (1.5 * slots), 46), 92)
  local height, free = math.min(pitch - 6, 58), area.y + HEADING
  local gap = canvas.isTall and 12 or 30
  for _, fixture in ipairs(fixtures) do
    local place = layout.column(rect(area.x, 0, area.w, height), fixture.round, rounds, gap)
    local one, other = places[fixture.sources[1].winnerOf], places[fixture.sources[2].winnerOf]
    if not titled[fixture.title] then
      free = free + (fixture.isB and not one and HEADING + 6 or 0)
      local top = area.y + (fixture.isB and HEADING + slots * pitch + 6 or 0)
      local caption = { size = canvas.isTall and 9 or 11, bold = true, colour = theme.muted }
      canvas:text(fixture.title:upper(), place.x, top + 12, caption)
    end
    place.y = one and (one.y + other.y) / 2 or free + (pitch - height) / 2
    free, places[fixture], titled[fixture.title] = free + (one and 0 or pitch), place, true
    if one then
      drawLink(canvas, one, place)
      drawLink(canvas, other, place)
    end
    drawFixture(ui, event, fixture, place)
  end
  return free
end

return chart
