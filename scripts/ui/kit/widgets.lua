-- The small parts that every screen is made of.
local input = require("ui.kit.input")
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")

local widgets = {}

local ALIGNMENTS = { left = 0, centre = 0.5, right = 1 }
local UNITS = { m = true, cm = true, ft = true, s = true }

---A line of text in several styles: { "plain", { "bold", bold = true } }.
---@alias Phrase (string|Styled)[]
---@alias Styled { [1]: string, bold?: boolean, colour?: integer }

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
---@return Styled
function widgets.accent(text) return { text, bold = true, colour = theme.accent } end

---@param text string
---@return Styled
function widgets.warning(text) return { text, bold = true, colour = theme.warning } end

---@param phrase Phrase
---@return string
function widgets.plain(phrase)
  local texts = {}
  for i, part in ipairs(phrase) do
    texts[i] = type(part) == "string" and part or part[1]
  end
  return table.concat(texts)
end

---@param part string|Styled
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
local function phraseWidth(canvas, phrase, style)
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
  while style.fit and style.size > 9 and phraseWidth(canvas, phrase, style) > style.fit do
    style.size = style.size - 1
  end
  x = x - phraseWidth(canvas, phrase, style) * ALIGNMENTS[style.align or "left"]
  for _, part in ipairs(phrase) do
    local text, partStyle = styled(part, style)
    x = x + canvas:text(text, x, y, partStyle)
  end
end

---A phrase that is all in one style.
---@param canvas Canvas
---@param text string
---@param x number
---@param y number
---@param style Style
function widgets.fitted(canvas, text, x, y, style)
  widgets.phrase(canvas, { { text, bold = style.bold, colour = style.colour } }, x, y, style)
end

---A phrase on a dark lozenge, centred at the top of an area.
---@param canvas Canvas
---@param phrase Phrase
---@param area Rect
function widgets.pill(canvas, phrase, area)
  local style = { size = 15, colour = theme.text, align = "centre", fit = area.w - 64 }
  local whole, middle = phraseWidth(canvas, phrase, style), area.x + area.w / 2
  local width = math.min(whole, style.fit) + 40
  canvas:box(rect(middle - width / 2, area.y + 12, width, 38), 19, theme.background, 0.9)
  if whole < 1.2 * style.fit then
    return widgets.phrase(canvas, phrase, middle, area.y + 31, style)
  end
  style.size = 13
  local lines = widgets.wrap(canvas, widgets.plain(phrase):gsub("  ", " "), style)
  canvas:text(lines[1], middle, area.y + (lines[2] and 23 or 31), style)
  canvas:text(table.concat(lines, " ", 2), middle, area.y + 39, style)
end

---Breaks text into lines of `style.fit`, at spaces where it can.
---@param canvas Canvas
---@param text string
---@param style Style
---@return string[]
function widgets.wrap(canvas, text, style)
  local lines = { "" }
  -- A number stays with its unit.
  local function join(digit, word) return UNITS[word] and digit .. "\0" .. word end
  local joined = text:gsub("(%d) (%a+)", join)
  for found in joined:gmatch("[^%s/]*[%s/]?") do
    local piece = found:gsub("[%s\0]", " ")
    local isFull = canvas:measure(lines[#lines] .. piece:gsub(" $", ""), style) > style.fit
    if isFull and lines[#lines] ~= "" then lines[#lines + 1] = "" end
    lines[#lines] = lines[#lines] .. piece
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

---Faint text, wrapped.
---@param canvas Canvas
---@param text string
---@param area Rect whose y is the middle of the first line
---@param size number
---@param isWarning? boolean
function widgets.paragraph(canvas, text, area, size, isWarning)
  local style = { size = size, colour = isWarning and theme.warning or theme.muted, fit = area.w }
  widgets.lines(canvas, widgets.wrap(canvas, text, style), area.x, area.y, style)
end

---A faint line.
---@param canvas Canvas
---@param text string
---@param x number
---@param y number
---@param size number
---@param align? "left"|"centre"|"right"
---@return number width
function widgets.note(canvas, text, x, y, size, align)
  return canvas:text(text, x, y, { size = size, colour = theme.muted, align = align })
end

---A figure or a name that is to stand out.
---@param canvas Canvas
---@param text string
---@param x number
---@param y number
---@param size? number that of a card's heading, if left out
---@param align? "left"|"centre"|"right"
function widgets.heading(canvas, text, x, y, size, align)
  canvas:text(text, x, y, { size = size or 22, bold = true, align = align })
end

---Bold, and centred.
---@param canvas Canvas
---@param text string|integer
---@param x number
---@param y number
---@param size number
---@param colour? integer
function widgets.label(canvas, text, x, y, size, colour)
  canvas:text(tostring(text), x, y, { size = size, bold = true, align = "centre", colour = colour })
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
  canvas:box(rect(area.x - 4, area.y + 4, area.w + 8, area.h + 8), 22, 0x000000, 0.3, 28)
  canvas:box(area, 14, theme.panel)
  canvas:hotspot(area, "nothing")
end

---A flat panel with a caption.
---@param canvas Canvas
---@param area Rect whose height is not used
---@param height number
---@param caption string
---@return Rect the room under the caption
function widgets.section(canvas, area, height, caption)
  canvas:box(rect(area.x, area.y, area.w, height), 12, theme.panel)
  widgets.caption(canvas, caption, area.x + 18, area.y + 20)
  return rect(area.x + 18, area.y + 34, area.w - 36, height - 34)
end

---A hotspot that lights up under the pointer.
---@param ui Ui
---@param area Rect
---@param action string
---@param value unknown
function widgets.hover(ui, area, action, value)
  if ui.input.device == "mouse" and input.isOver(ui.input, area) then
    ui.canvas:box(area, 7, 0xFFFFFF, 0.06)
  end
  ui.canvas:hotspot(area, action, value)
end

---@class Button
---@field label string
---@field action string
---@field value? unknown
---@field primary? boolean
---@field selected? boolean
---@field disabled? boolean
---@field size? number
---@field key? string shown under it
---@field pad? string shown instead, to someone with a gamepad

---@param ui Ui
---@param area Rect
---@param button Button
function widgets.button(ui, area, button)
  local canvas, middle = ui.canvas, area.x + area.w / 2
  local lit = not button.disabled and input.isOver(ui.input, area)
  local fill, ink =
    button.primary and theme.accent or theme.raised, button.primary and theme.background or nil
  if button.selected then canvas:box(layout.grown(area, 2), 10, theme.text) end
  canvas:box(area, 8, lit and widgets.blend(fill, 0xFFFFFF, 0.12) or fill)
  local style = { size = button.size or 14, bold = true, colour = ink, align = "centre" }
  if button.disabled then style.alpha = 0.35 end
  canvas:text(button.label, middle, area.y + area.h / 2, style)
  canvas:hotspot(area, button.disabled and "nothing" or button.action, button.value)
  local key = input.label(ui.input, button)
  if key then widgets.note(canvas, key, middle, area.y + area.h + 11, 11, "centre") end
end

---@param ui Ui
---@param row Rect
---@param buttons Button[] which share it equally
function widgets.buttons(ui, row, buttons)
  for i, button in ipairs(buttons) do
    widgets.button(ui, layout.column(row, i, #buttons, 8), button)
  end
end

---@param canvas Canvas
---@param pages { label: string }[]
---@param shown integer
---@param area Rect
function widgets.tabs(canvas, pages, shown, area)
  canvas:box(area, 7, theme.background)
  for number, page in ipairs(pages) do
    local tab, ink =
      layout.column(area, number, #pages, 0), number == shown and theme.text or theme.muted
    if number == shown then canvas:box(layout.grown(tab, -2), 5, theme.raised) end
    widgets.label(canvas, page.label, tab.x + tab.w / 2, tab.y + tab.h / 2, 12, ink)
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
  local diamond = { x = x, y = y, w = side, h = side, radius = radius / 4, angle = math.pi / 4 }
  canvas:turnedBox(diamond, colour or theme.yellow)
end

return widgets
