-- HTML and SVG as plain data. Every string in it is written as text, so no name can become a tag.
local strings = require("base.strings")
local tables = require("base.tables")

local markup = {}

local ESCAPES = { ["<"] = "&lt;", [">"] = "&gt;", ["&"] = "&amp;", ['"'] = "&quot;" }

---An element has a `tag`, attributes by name, and then its children. Without a tag it is only a list of them.
---A child or an attribute that is false is left out.
---@alias Markup table|string|number|false

---@param value string|number
---@return string
local function escaped(value)
  if math.type(value) == "float" then return (("%.3f"):format(value):gsub("%.?0+$", "")) end
  return (strings.valid(tostring(value)):gsub('[<>&"]', ESCAPES))
end

---@param node Markup
---@return string
function markup.text(node)
  if type(node) ~= "table" then return node and escaped(node) or "" end
  local children = {}
  for i, child in ipairs(node) do
    -- A browser reads no escapes in a style sheet.
    children[i] = node.tag == "style" and child or markup.text(child)
  end
  if not node.tag then return table.concat(children) end
  local attributes = {}
  for name, value in pairs(node) do
    if type(name) == "string" and name ~= "tag" and value then
      attributes[(' %s="%s"'):format(name, escaped(value))] = true
    end
  end
  local opening = ("<%s%s>"):format(node.tag, table.concat(tables.keys(attributes)))
  if node.tag == "meta" then return opening end
  return ("%s%s</%s>"):format(opening, table.concat(children), node.tag)
end

---@param points hogline.Point[]
---@param attributes table
---@return Markup
function markup.polyline(points, attributes)
  local texts = {}
  for i, point in ipairs(points) do
    texts[i] = escaped(point.x) .. "," .. escaped(point.y)
  end
  return tables.copy(attributes, { tag = "polyline", points = table.concat(texts, " ") })
end

---@alias MarkupPoint { x: number|string, y: number|string } which may be in per cent

---@param from MarkupPoint|hogline.Point
---@param to MarkupPoint|hogline.Point
---@param attributes table
---@return Markup
function markup.line(from, to, attributes)
  return tables.copy(attributes, { tag = "line", x1 = from.x, y1 = from.y, x2 = to.x, y2 = to.y })
end

return markup
