-- Training data: a row of numbers for each stone, as NumPy's .npy or as CSV. docs/formats.md has the columns.
local fail = require("base.errors").fail
local hogline = require("hogline")
local tables = require("base.tables")

local dataset = {}

local FORMAT, MOST_STONES, INPUTS = 1, hogline.SHEET.maxStones - 1, 15
local MAGIC, ALIGNMENT = "\x93NUMPY\1\0", 64

---A column that is left out is not known, and is written as NaN.
---@alias Row table<string, number>

---@param names string[] which gains them
---@param stem string
---@param count integer
function dataset.addNumbered(names, stem, count)
  for number = 1, count do
    names[#names + 1] = stem .. number
  end
end

---@param inputs? integer if more are known than `skip.inputs` gives
---@return string[]
function dataset.columns(inputs)
  local names = { "format", "game", "end", "endsLeft", "stone", "toCome", "hammer", "lead" }
  for name in ("speed broom turn thrownSpeed thrownBroom swept points won"):gmatch("%S+") do
    names[#names + 1] = name
  end
  for _, stem in ipairs({ "x", "y", "side" }) do
    dataset.addNumbered(names, stem, MOST_STONES)
  end
  for _, name in ipairs(tables.keys(hogline.features({}, "red"))) do
    names[#names + 1] = name
  end
  dataset.addNumbered(names, "input", inputs or INPUTS)
  return names
end

---A position, as the team to throw sees it, and its call.
---@param view { stones: hogline.Stone[], team: hogline.Team, hammer: hogline.Team, ice: hogline.Ice }
---@param inputs number[] the champion's
---@param called hogline.Shot
---@return Row
function dataset.row(view, inputs, called)
  local row, nearest = hogline.features(view.stones, view.team, view.ice), tables.copy(view.stones)
  table.sort(
    nearest,
    function(a, b) return hogline.distanceFromTee(a) < hogline.distanceFromTee(b) end
  )
  for number = 1, MOST_STONES do
    local stone = nearest[number] or { x = 0, y = 0 }
    row["x" .. number], row["y" .. number] = stone.x, stone.y
    row["side" .. number] = not stone.team and 0 or stone.team == view.team and 1 or -1
  end
  for number, input in ipairs(inputs) do
    row["input" .. number] = input
  end
  row.format, row.hammer = FORMAT, view.team == view.hammer and 1 or 0
  row.speed, row.broom, row.turn = called.speed, called.broom, called.turn
  return row
end

---@param columns string[]
---@param count integer
---@return string
local function numpyHeader(columns, count)
  local form = "{'descr': [('%s', '<f4')], 'fortran_order': False, 'shape': (%d,)}"
  local text = form:format(table.concat(columns, "', '<f4'), ('"), count)
  local padding = -(#MAGIC + 2 + #text + 1) % ALIGNMENT
  return MAGIC .. ("<s2"):pack(text .. (" "):rep(padding) .. "\n")
end

---@param path string
function dataset.checkName(path)
  if path:lower():find("%.npy$") or path:lower():find("%.csv$") then return end
  fail("%s: the name must end in .npy or .csv", path)
end

---@param path string
---@param columns string[]
---@param count integer of rows
---@param nextRow fun(): Row?
---@return fun(): string? pieces of the file, in the format that its name asks for
function dataset.pieces(path, columns, count, nextRow)
  local isText, isBegun = path:lower():find("%.csv$"), false
  local packed = "<" .. ("f"):rep(#columns)
  return function()
    if not isBegun then
      isBegun = true
      return isText and table.concat(columns, ",") .. "\n" or numpyHeader(columns, count)
    end
    local row, cells = nextRow(), {}
    if not row then return nil end
    for i, name in ipairs(columns) do
      cells[i] = isText and (row[name] and ("%.8g"):format(row[name]) or "") or row[name] or 0 / 0
    end
    return isText and table.concat(cells, ",") .. "\n" or packed:pack(table.unpack(cells))
  end
end

return dataset
