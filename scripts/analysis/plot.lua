-- Paths over the sheet, as an SVG picture. Across is stretched, or the curl would hardly show.
local SHEET = require("hogline").SHEET

local plot = {}

local WIDTH, HEIGHT, MARGIN = 1000, 440, 50
local COLOURS = { "#15304f", "#e8590c", "#0ca678" }
local ESCAPES = { ["<"] = "&lt;", [">"] = "&gt;", ["&"] = "&amp;" }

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
  local along, across = (WIDTH - 2 * MARGIN) / (right - left), (HEIGHT - 2.5 * MARGIN) / top
  local floor, lines = HEIGHT - MARGIN, {}
  local function add(text, ...) lines[#lines + 1] = text:format(...) end
  local function xOf(metres) return MARGIN + (metres - left) * along end
  local function label(x, y, anchor, colour, text)
    add(
      '<text x="%.1f" y="%.1f" text-anchor="%s" fill="%s">%s</text>',
      x,
      y,
      anchor,
      colour,
      (text:gsub("[<>&]", ESCAPES))
    )
  end

  add(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" font-family="Inter, sans-serif" font-size="13">',
    WIDTH,
    HEIGHT
  )
  add('<rect width="%d" height="%d" fill="#f5fafd"/>', WIDTH, HEIGHT)
  add(
    '<rect x="%.1f" y="%d" width="%.1f" height="%d" fill="#d5e4f5"/>',
    xOf(-SHEET.houseRadius),
    MARGIN,
    2 * SHEET.houseRadius * along,
    floor - MARGIN
  )
  label(MARGIN, 30, "start", COLOURS[1], title)
  for y = 0, top, math.ceil(top / 4) / 2 do
    add('<path d="M%d %.1fH%d" stroke="#c3d0dd"/>', MARGIN, floor - y * across, WIDTH - MARGIN)
    label(MARGIN - 6, floor - y * across + 4, "end", "#5b7089", ("%g m"):format(y))
  end
  for _, line in ipairs({ { left, "release" }, { SHEET.hogLine, "hog line" }, { 0, "tee" } }) do
    add('<path d="M%.1f %dV%d" stroke="#5b7089"/>', xOf(line[1]), MARGIN, floor)
    label(xOf(line[1]), floor + 20, "middle", "#5b7089", line[2])
  end
  for i, each in ipairs(paths) do
    local points = {}
    for index, point in ipairs(each.path) do
      if index % 5 == 1 or index == #each.path then
        points[#points + 1] = ("%.1f,%.1f"):format(xOf(point.x), floor - point.y * across)
      end
    end
    add(
      '<polyline points="%s" fill="none" stroke="%s" stroke-width="2.5"/>',
      table.concat(points, " "),
      COLOURS[i]
    )
    label(MARGIN + 16, MARGIN + 20 * i, "start", COLOURS[i], each.label)
  end
  return table.concat(lines, "\n") .. "\n</svg>\n"
end

return plot
