-- The small parts that every screen is made of.
local input = require("ui.kit.input")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")

local widgets = {}

-- Layout units: the least that a finger can be sure of hitting, and the smallest text.
widgets.TARGET, widgets.SMALLEST = 44, 12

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
    colour = colour | (a + (b - a) * share + 0.5) // 1 << shift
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
    return part, { size = base.size, bold = base.bold, colour = base.colour, alpha = base.alpha }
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

---Shrinks the text, if need be, to fit `style.fit`, and at the smallest size cuts it short.
---@param canvas Canvas
---@param phrase Phrase
---@param x number
---@param y number
---@param style Style
function widgets.phrase(canvas, phrase, x, y, style)
  local room = style.fit or math.huge
  while style.size > widgets.SMALLEST and phraseWidth(canvas, phrase, style) > room do
    style.size = style.size - 1
  end
  x = x - math.min(phraseWidth(canvas, phrase, style), room) * ALIGNMENTS[style.align or "left"]
  for _, part in ipairs(phrase) do
    local text, partStyle = styled(part, style)
    partStyle.fit = style.fit and room + 1
    local width = room > 8 and canvas:text(text, x, y, partStyle) or 0
    x = x + width
    room = room - width
  end
end

---A phrase that is all in one style, as most of a frame's text is.
---@param canvas Canvas
---@param text string
---@param x number
---@param y number
---@param style Style
function widgets.fitted(canvas, text, x, y, style)
  local room = style.fit or math.huge
  local width = canvas:measure(text, style)
  while style.size > widgets.SMALLEST and width > room do
    style.size = style.size - 1
    width = canvas:measure(text, style)
  end
  if room <= 8 then return end
  local own = { size = style.size, bold = style.bold, colour = style.colour, alpha = style.alpha }
  own.fit = width > room and room + 1 or nil
  canvas:text(text, x - math.min(width, room) * ALIGNMENTS[style.align or "left"], y, own)
end

---One or two lines on a dark lozenge, centred at the foot of an area.
---@param canvas Canvas
---@param phrase Phrase
---@param area Rect
---@param note? string under it
function widgets.pill(canvas, phrase, area, note)
  local room = area.w - 56
  local style = { size = note and 18 or 16, colour = theme.text, align = "centre", fit = room }
  local faint = { size = 13, colour = theme.muted, align = "centre", fit = room }
  local notes = note and widgets.wrap(canvas, note, faint) or {}
  local width = phraseWidth(canvas, phrase, style)
  for _, line in ipairs(notes) do
    width = math.max(width, canvas:measure(line, faint))
  end
  width = math.min(width, room) + 40
  local height = 40 + 18 * #notes
  local middle = area.x + area.w / 2
  local top = area.y + area.h - height
  canvas:box(rect(middle - width / 2, top, width, height), 20, theme.background, 0.92)
  widgets.phrase(canvas, phrase, middle, top + 20, style)
  widgets.lines(canvas, notes, middle, top + 42, faint)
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
  canvas:text(text, x, y, { size = 12, bold = true, colour = theme.muted, align = align })
end

---A panel that floats over what is behind it, and keeps clicks from reaching it.
---@param canvas Canvas
---@param area Rect
function widgets.card(canvas, area)
  canvas:box(rect(area.x - 4, area.y + 4, area.w + 8, area.h + 8), 22, 0x000000, 0.3, 28)
  canvas:box(area, 18, theme.panel)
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
