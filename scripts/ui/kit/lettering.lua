-- Lays out a line of text in Inter, with the system's fonts for the characters that it lacks.
local paths = require("host.paths")
local strings = require("base.strings")

local lettering = {}

---One size and weight.
---@class Face
---@field window host.Window
---@field pixels integer
---@field bold boolean
---@field main host.Font
---@field others host.Font[] that have been needed so far
---@field byCode table<integer, host.Font>

---Part of a line that is all in one font. Its figures are in pixels, from the line's top left.
---@class TextRun
---@field font host.Font
---@field text string
---@field x integer
---@field y integer
---@field width integer
---@field image? host.Image with its size, once it has been drawn
---@field w integer
---@field h integer

---@param window host.Window
---@param pixels integer
---@param bold boolean
---@return Face
function lettering.face(window, pixels, bold)
  local main = window:newFont(bold and paths.boldFont or paths.font, pixels)
  return { window = window, pixels = pixels, bold = bold, main = main, others = {}, byCode = {} }
end

---@param face Face
---@param code integer
---@return host.Font
local function fontFor(face, code)
  for _, font in ipairs({ face.main, table.unpack(face.others) }) do
    if font:has(code) then return font end
  end
  local path, index = face.window:findFont(code, face.bold)
  local opened, font = pcall(face.window.newFont, face.window, path, face.pixels, index)
  if not opened then return face.main end
  table.insert(face.others, font)
  return font
end

---@param face Face
---@param text string
---@return TextRun[]
---@return integer width
function lettering.runs(face, text)
  local runs, width = {}, 0
  text = strings.valid(text)
  for at, code in utf8.codes(text) do
    face.byCode[code] = face.byCode[code] or fontFor(face, code)
    local last = runs[#runs]
    -- A space stays with the word before it, so that words from right to left keep their order.
    local font = code == 32 and last and last.font or face.byCode[code]
    if not last or last.font ~= font then runs[#runs + 1] = { font = font, from = at } end
  end
  for i, run in ipairs(runs) do
    run.text = text:sub(run.from, runs[i + 1] and runs[i + 1].from - 1 or -1)
    run.x, run.y, run.width =
      width, face.main:ascent() - run.font:ascent(), run.font:measure(run.text)
    width = width + run.width
  end
  return runs, width
end

return lettering
