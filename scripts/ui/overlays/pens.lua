-- What an overlay draws with. A pen only checks and lists figures, which ui/rink/figures.lua then paints.
local clamp = require("base.numbers").clamp
local core = require("hogline.core")
local fail = require("base.errors").fail
local sandbox = require("base.sandbox")
local shape = require("base.shape")
local strings = require("base.strings")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local pens = {}

-- In one call of an overlay. Painting cannot be interrupted, so a flood is refused beforehand.
local MOST = {
  shapes = 5000,
  ["points and dashes"] = 50000,
  ["pieces of text"] = 500,
  characters = 5000,
  ["windowfuls of paint"] = 30,
}
-- About so many make the outline of a circle or a ghost.
local RING_POINTS = 50
local WINDOWFUL = 1000 * 720
local LONGEST_TEXT = 200
-- Anything thinner is unseen, and has no outline to work out.
local LEAST_RADIUS = 1e-4

---@class Figure: overlay.Style
---@field kind "line"|"circle"|"box"|"text"|"ghost"
---@field points hogline.Point[] with y upwards, in the window too
---@field colour integer
---@field fill? integer
---@field background? integer
---@field radii? hogline.Point
---@field text? string

---@alias Drawing { ice: Figure[], window: Figure[] }

---@class Surface
---@field reach number the greatest coordinate
---@field scale number layout units to one of its own, roughly
---@field up integer the sign of y that is upwards
---@field colour string unless another is chosen
---@field align "left"|"centre"

---@type table<string, Surface>
local SURFACES = {
  ice = { reach = 100, scale = 100, up = 1, colour = "path", align = "centre" },
  window = { reach = 10000, scale = 1, up = -1, colour = "accent", align = "left" },
}

---@type Shape
local function colour(value, name)
  local code = type(value) == "number" and math.tointeger(value) or rawget(theme, value)
  if code and code >= 0 and code <= 0xFFFFFF then return code end
  shape.refuse(name, 'like 0x4CC2FF, or a name in the theme such as "red" or "accent"', value)
end

---A share that is worked out may well stray past either end.
---@type Shape
local function share(value, name)
  if type(value) ~= "number" or value ~= value then shape.refuse(name, "a number", value) end
  return clamp(value, 0, 1)
end

---@type table<string, Shape>
local STYLE = {
  colour = colour,
  alpha = share,
  width = shape.number(0, 100),
  dash = shape.number(1, 1000),
  fromStone = shape.switch,
  inset = shape.switch,
  round = shape.number(0, 1000),
  fill = colour,
  size = shape.number(6, 72),
  bold = shape.switch,
  align = shape.oneOf("left", "centre", "right"),
  fit = shape.number(0, 10000),
  background = colour,
}

---@param style unknown
---@return Figure
local function styled(style)
  local figure = {}
  if type(style) ~= "table" then style = { colour = style } end
  for name, value in pairs(style) do
    if not STYLE[name] then
      fail("a style has no option %s", core.describeUnknown(name, tables.keys(STYLE)))
    end
    figure[name] = STYLE[name](value, name)
  end
  return figure
end

---@param surface Surface
---@param given unknown
---@param name string
---@param index? integer its place in a list of that name
---@return hogline.Point
local function point(surface, given, name, index)
  local isTable = type(given) == "table"
  local x = isTable and (given.x or given[1])
  local y = isTable and (given.y or given[2])
  local reach = surface.reach
  local areNumbers = type(x) == "number" and type(y) == "number"
  if areNumbers and x >= -reach and x <= reach and y >= -reach and y <= reach then
    return { x = x, y = surface.up * y }
  end
  if index then name = ("%s[%d]"):format(name, index) end
  if not isTable then shape.refuse(name, "a point like { x = 0, y = 0.5 }", given) end
  local coordinate = shape.number(-reach, reach)
  return { x = coordinate(x, name .. ".x"), y = coordinate(y, name .. ".y") }
end

---@param surface Surface
---@param figures Figure[] which it adds to
---@param spend fun(what: string, amount: number)
---@return overlay.Pen
local function newPen(surface, figures, spend)
  local pen = {}

  ---@param figure Figure
  ---@param kind string
  ---@param points hogline.Point[]
  ---@param area number that it paints, in layout units
  local function add(figure, kind, points, area)
    spend("shapes", 1)
    spend("windowfuls of paint", math.min(area / WINDOWFUL, 1))
    figure.kind = kind
    figure.points = points
    figure.colour = figure.colour or theme[surface.colour]
    figures[#figures + 1] = figure
  end

  ---Unlike a filled shape, a line can cover the window many times over.
  ---@param figure Figure with a width
  ---@param length number
  local function spendOnStroke(figure, length)
    length = length * surface.scale
    spend("windowfuls of paint", length * (figure.width + 2) / WINDOWFUL)
    if figure.dash then spend("points and dashes", length / (2 * figure.dash)) end
  end

  ---A circle, a box or a ghost, of this width and height.
  local function addArea(figure, kind, points, width, height)
    if figure.width or kind == "ghost" then spend("points and dashes", RING_POINTS) end
    if figure.width then spendOnStroke(figure, 2 * (width + height)) end
    local isFilled = kind == "ghost" or not figure.width
    add(figure, kind, points, isFilled and width * height * surface.scale ^ 2 or 0)
  end

  function pen.line(given, style)
    if type(given) ~= "table" or given.x then
      shape.refuse("a line", "a list of points, such as a report's path", given)
    end
    local figure = styled(style)
    local points = {}
    local length = 0
    local count = #given
    spend("points and dashes", count)
    for i = 1, count do
      local to = point(surface, given[i], "points", i)
      local from = points[i - 1] or to
      length = length + ((to.x - from.x) ^ 2 + (to.y - from.y) ^ 2) ^ 0.5
      points[i] = to
    end
    figure.width = figure.width or 2
    spendOnStroke(figure, length)
    if count > 1 then add(figure, "line", points, 0) end
  end

  function pen.circle(centre, radius, style)
    local points = { point(surface, centre, "centre") }
    if type(radius) ~= "table" then
      radius = shape.number(0, surface.reach)(radius, "radius")
      radius = { x = radius, y = radius }
    end
    local radii = point(surface, radius, "radius")
    local figure = styled(style)
    figure.radii = {
      x = math.max(math.abs(radii.x), LEAST_RADIUS),
      y = math.max(math.abs(radii.y), LEAST_RADIUS),
    }
    addArea(figure, "circle", points, 2 * figure.radii.x, 2 * figure.radii.y)
  end

  function pen.box(corner, opposite, style)
    local a = point(surface, corner, "corner")
    local b = point(surface, opposite, "opposite")
    local least = { x = math.min(a.x, b.x), y = math.min(a.y, b.y) }
    local most = { x = math.max(a.x, b.x), y = math.max(a.y, b.y) }
    addArea(styled(style), "box", { least, most }, most.x - least.x, most.y - least.y)
  end

  function pen.text(at, text, style)
    local points = { point(surface, at, "point") }
    if type(text) == "number" then text = tostring(text) end
    if type(text) ~= "string" then shape.refuse("text", "a string or a number", text) end
    local figure = styled(style)
    figure.text = strings.tidy(text, LONGEST_TEXT)
    figure.size = figure.size or 14
    figure.align = figure.align or surface.align
    -- Left to itself, it can be read on the ice and off it.
    if not figure.colour then
      figure.colour = theme.text
      figure.background = figure.background or theme.background
    end
    local characters = utf8.len(figure.text) or 0
    spend("pieces of text", 1)
    spend("characters", characters)
    if characters > 0 then add(figure, "text", points, characters * figure.size ^ 2) end
  end

  if surface == SURFACES.ice then
    function pen.ghost(centre, style)
      addArea(styled(style), "ghost", { point(surface, centre, "centre") }, 0.5, 0.5)
    end
  end

  function pen.blend(from, to, part)
    return widgets.blend(colour(from, "from"), colour(to, "to"), share(part, "share"))
  end

  return pen
end

---@param pen overlay.Pen
---@param name string
---@return overlay.Pen that takes `pen:line()` for `pen.line()`, and says what it lacks
local function lent(pen, name)
  local own = {}
  for verb, draw in pairs(pen) do
    own[verb] = function(first, ...)
      if first == own then return draw(...) end
      return draw(first, ...)
    end
  end
  own = sandbox.lend(own)
  local function lack(_, key)
    fail("%s has no %s", name, core.describeUnknown(key, tables.keys(own)))
  end
  return setmetatable(own, { __index = lack })
end

---@param room overlay.Room
---@return Drawing that is empty so far
---@return overlay.Pen ice
---@return overlay.Window window
function pens.new(room)
  local drawing = { ice = {}, window = {} }
  local left = tables.copy(MOST)
  local function spend(what, amount)
    if not (amount >= 0 and amount <= left[what]) then
      fail("drew too much: the limit is %d %s at a time", MOST[what], what)
    end
    left[what] = left[what] - amount
  end
  local ice = lent(newPen(SURFACES.ice, drawing.ice, spend), "ice")
  local window = lent(newPen(SURFACES.window, drawing.window, spend), "window")
  for name, value in pairs(room) do
    window[name] = tables.deepCopy(value)
  end
  return drawing, ice, window --[[@as overlay.Window]]
end

return pens
