-- The small parts that every screen is made of.
local theme = require("ui.kit.theme")

local widgets = {}

---A line of text in several styles: { "plain", { "bold", bold = true } }.
---@alias Phrase (string|table)[]

---@param area Rect
---@param point? { x: number, y: number }
---@return boolean
function widgets.contains(area, point)
  return point ~= nil
    and point.x >= area.x
    and point.x < area.x + area.w
    and point.y >= area.y
    and point.y < area.y + area.h
end

---@param from integer
---@param to integer
---@param share number
---@return integer
function widgets.blend(from, to, share)
  local colour = 0
  for shift = 0, 16, 8 do
    local a, b = from >> shift & 255, to >> shift & 255
    colour = colour | math.floor(a + (b - a) * share + 0.5) << shift
  end
  return colour
end

---@param text string
---@return table part of a phrase
function widgets.accent(text) return { text, bold = true, colour = theme.accent } end

---@param part string|table
---@param base Style
---@return string
---@return Style
local function styled(part, base)
  if type(part) == "string" then
    return part, { size = base.size, colour = base.colour, alpha = base.alpha }
  end
  return part[1],
    { size = base.size, bold = part.bold, colour = part.colour or theme.text, alpha = base.alpha }
end

---@param canvas Canvas
---@param phrase Phrase
---@param style Style
---@return number
function widgets.phraseWidth(canvas, phrase, style)
  local width = 0
  for _, part in ipairs(phrase) do
    width = width + canvas:measure(styled(part, style))
  end
  return width
end

---Shrinks the text, if need be, to fit `style.fit`.
---@param canvas Canvas
---@param phrase Phrase
---@param x number
---@param y number
---@param style Style
function widgets.phrase(canvas, phrase, x, y, style)
  while style.fit and style.size > 9 and widgets.phraseWidth(canvas, phrase, style) > style.fit do
    style.size = style.size - 1
  end
  if style.align == "centre" then x = x - widgets.phraseWidth(canvas, phrase, style) / 2 end
  for _, part in ipairs(phrase) do
    local text, partStyle = styled(part, style)
    x = x + canvas:text(text, x, y, partStyle)
  end
end

---A phrase on a dark lozenge, centred at the top of an area.
---@param canvas Canvas
---@param phrase Phrase
---@param area Rect
function widgets.pill(canvas, phrase, area)
  local style = { size = 15, colour = theme.text, align = "centre", fit = area.w - 64 }
  local width = math.min(widgets.phraseWidth(canvas, phrase, style), style.fit) + 40
  canvas:box(
    { x = area.x + (area.w - width) / 2, y = area.y + 12, w = width, h = 38 },
    19,
    theme.background,
    0.9
  )
  widgets.phrase(canvas, phrase, area.x + area.w / 2, area.y + 31, style)
end

---Breaks text into lines, at spaces where it can.
---@param canvas Canvas
---@param text string
---@param width number
---@param style Style
---@return string[]
function widgets.wrap(canvas, text, width, style)
  local lines = { "" }
  for piece in text:gmatch("[^%s/]*[%s/]?") do
    if
      lines[#lines] ~= ""
      and canvas:measure(lines[#lines] .. piece:gsub("%s$", ""), style) > width
    then
      lines[#lines + 1] = ""
    end
    lines[#lines] = lines[#lines] .. piece:gsub("%s", " ")
  end
  for i, line in ipairs(lines) do
    lines[i] = line:gsub(" +$", "")
  end
  return lines
end

---@param canvas Canvas
---@param lines string[]
---@param x number
---@param y number the middle of the first line
---@param style Style
function widgets.lines(canvas, lines, x, y, style)
  for i, line in ipairs(lines) do
    canvas:text(line, x, y + (i - 1) * style.size * 1.4, style)
  end
end

---Text wrapped to `style.fit`.
---@param canvas Canvas
---@param text string
---@param x number
---@param y number the middle of the first line
---@param style Style
---@return number height
function widgets.paragraph(canvas, text, x, y, style)
  local lines = widgets.wrap(canvas, text, style.fit, style)
  widgets.lines(canvas, lines, x, y, style)
  return #lines * style.size * 1.4
end

---@param canvas Canvas
---@param text string
---@param x number
---@param y number
---@param align? "left"|"centre"|"right"
function widgets.caption(canvas, text, x, y, align)
  canvas:text(text, x, y, { size = 11, bold = true, colour = theme.muted, align = align })
end

---A panel that floats over what is behind it, and keeps clicks from reaching it.
---@param canvas Canvas
---@param area Rect
function widgets.card(canvas, area)
  canvas:box(
    { x = area.x - 4, y = area.y + 4, w = area.w + 8, h = area.h + 8 },
    22,
    0x000000,
    0.3,
    28
  )
  canvas:box(area, 14, theme.panel)
  canvas:hotspot(area, "nothing")
end

---@param app App
---@param area Rect
---@param button { label: string, action: string, value?: any, primary?: boolean, selected?: boolean, disabled?: boolean, size?: number }
function widgets.button(app, area, button)
  local canvas = app.canvas
  local lit = not button.disabled and widgets.contains(area, app.input.pointer)
  local fill = button.primary and theme.accent or theme.raised
  if button.selected then
    canvas:box({ x = area.x - 2, y = area.y - 2, w = area.w + 4, h = area.h + 4 }, 10, theme.text)
  end
  canvas:box(area, 8, lit and widgets.blend(fill, 0xFFFFFF, 0.12) or fill)
  local colour = button.primary and theme.background or theme.text
  local style = {
    size = button.size or 14,
    bold = true,
    colour = colour,
    alpha = button.disabled and 0.35 or 1,
    align = "centre",
  }
  canvas:text(button.label, area.x + area.w / 2, area.y + area.h / 2, style)
  canvas:hotspot(area, button.disabled and "nothing" or button.action, button.value)
end

---@param canvas Canvas
---@param pages { label: string }[]
---@param shown integer
---@param area Rect
function widgets.tabs(canvas, pages, shown, area)
  canvas:box(area, 7, theme.background)
  for number, page in ipairs(pages) do
    local tab = {
      x = area.x + area.w * (number - 1) / #pages,
      y = area.y,
      w = area.w / #pages,
      h = area.h,
    }
    local current = number == shown
    if current then
      canvas:box({ x = tab.x + 2, y = tab.y + 2, w = tab.w - 4, h = tab.h - 4 }, 5, theme.raised)
    end
    canvas:text(
      page.label,
      tab.x + tab.w / 2,
      tab.y + tab.h / 2,
      { size = 12, bold = true, align = "centre", colour = current and theme.text or theme.muted }
    )
    canvas:hotspot(tab, "page", number)
  end
end

---Red is round and yellow is a diamond, here and on the stones, for those who confuse the colours.
---@param canvas Canvas
---@param team hogline.Team
---@param x number
---@param y number
---@param radius number
---@param colour? integer
function widgets.teamMark(canvas, team, x, y, radius, colour)
  if team == "red" then return canvas:disc(x, y, radius, colour or theme.red) end
  local side = 1.7 * radius
  canvas:turnedBox(
    { x = x, y = y, w = side, h = side, radius = radius / 4, angle = math.pi / 4 },
    colour or theme.yellow
  )
end

return widgets
