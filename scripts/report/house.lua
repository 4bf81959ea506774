-- A house from above, as SVG in metres, with the thrower at the foot.
local SHEET = require("hogline").SHEET
local markup = require("base.markup")
local tables = require("base.tables")

local house = {}

local RINGS = {
  { SHEET.houseRadius, "#b5d0ee" },
  { SHEET.eightFootRadius, "#fff" },
  { SHEET.fourFootRadius, "#f3c4c2" },
  { SHEET.buttonRadius, "#fff" },
}
local MARKING = { stroke = "#8b9bb0", ["stroke-width"] = 0.02 }
-- Metres: the ice that is shown past the back line, and at least before the tee.
local BEHIND, IN_FRONT = 0.4, 5
-- Metres: a letter's radius, and how far apart those of two calls are set.
local BADGE, STAGGER = 0.28, 0.62

---@param point hogline.Point on the ice
---@return hogline.Point in the picture
local function shown(point) return { x = -point.y + 0.0, y = -point.x + 0.0 } end

---@param point hogline.Point on the ice
---@param radius number
---@param attributes table
---@return Markup
local function circle(point, radius, attributes)
  local at = shown(point)
  return tables.copy(attributes, { tag = "circle", cx = at.x, cy = at.y, r = radius })
end

---@param stones hogline.Stone[]
---@return number metres before the tee that a picture of them must show
function house.depth(stones)
  local depth = IN_FRONT
  for _, stone in ipairs(stones) do
    depth = math.max(depth, 3 * SHEET.stoneRadius - stone.x)
  end
  return depth
end

---@param try Try
---@param depth number
---@param letter? string
---@param place integer among the paths
---@return Markup path with a ring where the stone stops
---@return Markup letter
local function pathOf(try, depth, letter, place)
  local points = {}
  local badge = nil
  for _, point in ipairs(try.report.path) do
    if point.x > -depth - 1 then table.insert(points, shown(point)) end
    if not badge and point.x > -depth then badge = point end
    if point.x < -depth + place * STAGGER then badge = point end
  end
  local pen = { fill = "none", stroke = "currentColor", ["stroke-width"] = 0.05 }
  local stop = tables.find(try.after, "id", try.report.id)
  local path = {
    tag = "g",
    class = letter,
    markup.polyline(points, tables.copy(pen, { ["stroke-dasharray"] = "0.16 0.1" })),
    letter and stop and circle(stop, SHEET.stoneRadius, pen) or false,
  }
  if not (letter and badge) then return path, false end
  local at = shown(badge)
  local text = { tag = "text", x = at.x, y = at.y + BADGE / 2, letter }
  return path, { circle(badge, BADGE, { class = letter, fill = "currentColor" }), text }
end

---@param stones hogline.Stone[]
---@param paths { try: Try, letter?: string }[]
---@param depth number
---@return Markup
function house.of(stones, paths, depth)
  local side = SHEET.sideLine
  local top = SHEET.backLine + BEHIND
  local picture = { tag = "svg", class = "house", role = "img", ["aria-label"] = "The house" }
  picture.viewBox = ("%.2f %.2f %.2f %.2f"):format(-side, -top, 2 * side, top + depth)
  for _, ring in ipairs(RINGS) do
    table.insert(picture, circle({ x = 0, y = 0 }, ring[1], { fill = ring[2] }))
  end
  for _, x in ipairs({ SHEET.backLine, 0, SHEET.hogLine }) do
    table.insert(picture, markup.line({ x = -side, y = -x }, { x = side, y = -x }, MARKING))
  end
  table.insert(picture, markup.line({ x = 0, y = -top }, { x = 0, y = depth }, MARKING))
  local letters = {}
  for place, each in ipairs(paths) do
    local path, letter = pathOf(each.try, depth, each.letter, place)
    table.insert(picture, path)
    table.insert(letters, letter)
  end
  table.insert(picture, letters)
  for _, stone in ipairs(stones) do
    local paint = { class = stone.team, stroke = "#15202e", ["stroke-width"] = 0.035 }
    table.insert(picture, circle(stone, SHEET.stoneRadius - 0.01, paint))
  end
  return picture
end

return house
