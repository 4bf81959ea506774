-- The chance of winning through a game, as SVG. It stretches to any width, and its words keep their size.
local markup = require("base.markup")
local review = require("analysis.review")
local strings = require("base.strings")

local graph = {}

---@param place number from 0 to 100
---@return string
local function percent(place) return ("%.2f%%"):format(place) end

---@param match Match
---@return integer that were played, or begun
local function endsIn(match) return math.max(match.plays[#match.plays].endNumber or 1, 1) end

---@param game ReportGame
---@param index integer of a moment
---@return hogline.Point after it, from 0 to 100 each way
local function pointAfter(game, index)
  local play = game.moments[index].play
  local after = game.moments[index].after
  local through = (after.shotNumber - 1) / (2 * after.stonesPerTeam)
  if play.verdict.points then through = 1 end
  local x = (play.endNumber - 1 + through) / endsIn(game.match)
  return { x = 100 * x, y = 100 * (1 - game.chances[index + 1]) }
end

---@param game ReportGame
---@return Markup the line and the area under it, in which stones that were not charted are dotted
local function curve(game)
  local points = { { x = 0, y = 50 } }
  local lines = {}
  for index, moment in ipairs(game.moments) do
    if not lines[1] and moment.play.opening then points[1].y = 100 * (1 - game.chances[index]) end
    if moment.play.endNumber > 0 and review.isRated(moment) then
      local isGap = moment.before.isUnseen or moment.play.action == "notCharted"
      local point = pointAfter(game, index)
      local class = isGap and "chance gap" or "chance"
      table.insert(lines, markup.line(points[#points], point, { class = class }))
      table.insert(points, point)
    end
  end
  table.insert(points, { x = points[#points].x, y = 50 })
  table.insert(points, { x = 0, y = 50 })
  local stretched = { tag = "svg", viewBox = "0 0 100 100", preserveAspectRatio = "none" }
  for team, top in pairs({ red = 0, yellow = 50 }) do
    local half = { tag = "svg", y = top, width = 100, height = 50 }
    half.viewBox = ("0 %d 100 50"):format(top)
    half[1] = markup.polyline(points, { class = "area " .. team })
    stretched[top // 50 + 1] = half
  end
  table.insert(stretched, lines)
  return stretched
end

---@param match Match
---@return Markup
local function axes(match)
  local parts = {}
  for y = 0, 100, 25 do
    local level = percent(y)
    local label = math.max(y, 100 - y) .. "%"
    table.insert(parts, markup.line({ x = 0, y = level }, { x = "100%", y = level }, {}))
    table.insert(parts, { tag = "text", class = "axis", x = -6, y = level, dy = 4, label })
  end
  local ends = endsIn(match)
  for number = 0, ends do
    local x = percent(100 * number / ends)
    local middle = percent(100 * (number - 0.5) / ends)
    local isNumbered = number > 0 and number % math.ceil(ends / 15) == 0
    table.insert(parts, markup.line({ x = x, y = 0 }, { x = x, y = "100%" }, {}))
    table.insert(parts, isNumbered and { tag = "text", x = middle, y = "100%", dy = 18, number })
  end
  return parts
end

---@param game ReportGame with its chances
---@param stones ReportStone[] which are pinned to it, by their numbers
---@return Markup
function graph.of(game, stones)
  local red = strings.tidy(game.match.players.red.name, 30)
  local yellow = strings.tidy(game.match.players.yellow.name, 30)
  local picture = {
    tag = "svg",
    role = "img",
    ["aria-label"] = "Each team’s chance of winning, end by end",
    axes(game.match),
    curve(game),
    { tag = "text", class = "name", x = 6, y = 16, red },
    { tag = "text", class = "name", x = 6, y = "100%", dy = -7, yellow },
  }
  for number, stone in ipairs(stones) do
    local point = pointAfter(game, stone.index)
    local x = percent(point.x)
    local y = percent(point.y)
    table.insert(picture, { tag = "circle", cx = x, cy = y, r = 8, fill = "#15202e" })
    table.insert(picture, { tag = "text", class = "pin", x = x, y = y, dy = 4, number })
  end
  return { tag = "div", class = "graph", picture }
end

return graph
