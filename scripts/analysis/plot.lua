-- Paths over the sheet, as an SVG picture. Across is stretched, or the curl would hardly show.
local SHEET = require("hogline").SHEET
local markup = require("base.markup")

local plot = {}

local WIDTH, HEIGHT, MARGIN = 1000, 440, 50
local COLOURS = { "#15304f", "#e8590c", "#0ca678" }
local FAINT = "#5b7089"

---@param paths { path: hogline.Sample[] }[]
---@return number left
---@return number right
---@return number top
local function extent(paths)
  local left, right, top = 0, SHEET.backLine, 0.5
  for _, each in ipairs(paths) do
    for _, point in ipairs(each.path) do
      left, right, top = math.min(left, point.x), math.max(right, point.x), math.max(top, point.y)
    end
  end
  return left, right, top
end

---@param title string
---@param paths { label: string, path: hogline.Sample[] }[]
---@return string
function plot.svg(title, paths)
  local left, right, top = extent(paths)
  local along = (WIDTH - 2 * MARGIN) / (right - left)
  local across = (HEIGHT - 2.5 * MARGIN) / top
  local floor = HEIGHT - MARGIN
  local svg = { tag = "svg", xmlns = "http://www.w3.org/2000/svg" }
  svg.viewBox = ("0 0 %d %d"):format(WIDTH, HEIGHT)
  svg.style = "font: 13px Inter, sans-serif"
  local function add(part) table.insert(svg, part) end
  local function at(x, y) return { x = MARGIN + (x - left) * along, y = floor - y * across } end
  local function label(x, y, anchor, colour, text)
    add({ tag = "text", x = x, y = y, ["text-anchor"] = anchor, fill = colour, text })
  end

  local house = { tag = "rect", x = at(-SHEET.houseRadius, 0).x, y = MARGIN, fill = "#d5e4f5" }
  house.width = 2 * SHEET.houseRadius * along
  house.height = floor - MARGIN
  add({ tag = "rect", width = WIDTH, height = HEIGHT, fill = "#f5fafd" })
  add(house)
  label(MARGIN, 30, "start", COLOURS[1], title)
  for y = 0, top, math.ceil(top / 4) / 2 do
    add(markup.line(at(left, y), at(right, y), { stroke = "#c3d0dd" }))
    label(MARGIN - 6, at(left, y).y + 4, "end", FAINT, ("%g m"):format(y))
  end
  for _, line in ipairs({ { left, "release" }, { SHEET.hogLine, "hog line" }, { 0, "tee" } }) do
    local foot = at(line[1], 0)
    add(markup.line({ x = foot.x, y = MARGIN }, foot, { stroke = FAINT }))
    label(foot.x, floor + 20, "middle", FAINT, line[2])
  end
  for i, each in ipairs(paths) do
    local points = {}
    for index, point in ipairs(each.path) do
      if index % 5 == 1 or index == #each.path then table.insert(points, at(point.x, point.y)) end
    end
    add(markup.polyline(points, { fill = "none", stroke = COLOURS[i], ["stroke-width"] = 2.5 }))
    label(MARGIN + 16, MARGIN + 20 * i, "start", COLOURS[i], each.label)
  end
  return markup.text(svg) .. "\n"
end

return plot
