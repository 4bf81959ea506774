-- A house from above, as SVG in metres, with the thrower at the foot.
local SHEET = require("hogline").SHEET
local markup = require("base.markup")
local numbers = require("base.numbers")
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
-- Metres: the radius of a call's letter.
local BADGE = 0.28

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
---@return Markup with a ring where a call's stone stops
local function pathOf(try, depth, letter)
  local points = {}
  for _, point in ipairs(try.report.path) do
    if point.x > -depth - 1 then table.insert(points, shown(point)) end
  end
  local pen = { fill = "none", stroke = "currentColor", ["stroke-width"] = 0.05 }
  local stop = letter and tables.find(try.after, "id", try.report.id)
  return {
    tag = "g",
    class = letter,
    markup.polyline(points, tables.copy(pen, { ["stroke-dasharray"] = "0.16 0.1" })),
    stop and circle(stop, SHEET.stoneRadius, pen) or false,
  }
end

---@param path hogline.Point[]
---@param depth number
---@param taken hogline.Point[] by stones and other letters
---@return hogline.Point? its first point in the picture that has room for a letter
local function roomOn(path, depth, taken)
  for _, point in ipairs(path) do
    local isClear = point.x > BADGE - depth
    for _, other in ipairs(taken) do
      if numbers.distance(point, other) < 2 * BADGE then isClear = false end
    end
    if isClear then return point end
  end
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
  for _, each in ipairs(paths) do
    table.insert(picture, pathOf(each.try, depth, each.letter))
  end
  local taken = tables.copy(stones)
  for _, each in ipairs(paths) do
    local place = each.letter and roomOn(each.try.report.path, depth, taken)
    if place then
      local at = shown(place)
      table.insert(taken, place)
      table.insert(picture, circle(place, BADGE, { class = each.letter, fill = "currentColor" }))
      table.insert(picture, { tag = "text", x = at.x, y = at.y + BADGE / 2, each.letter })
    end
  end
  for _, stone in ipairs(stones) do
    local paint = { class = stone.team, stroke = "#15202e", ["stroke-width"] = 0.035 }
    table.insert(picture, circle(stone, SHEET.stoneRadius - 0.01, paint))
  end
  return picture
end

return house
