-- Tables of figures for the terminal. A column is as wide as its widest cell.
local strings = require("base.strings")

local columns = {}

---@class Column
---@field [1] string its heading
---@field [2]? string|fun(value: any): string how a number is written. Without it the cells are text, set to the left.
---@field field? string of a row that it shows. By default, a row is a list.
---@field over? string a heading above, which may run on over the next columns

---@param value unknown
---@param column Column
---@return string
local function cellOf(value, column)
  local form = column[2]
  if not value then return "-" end
  if type(value) == "string" then return value end
  return type(form) == "function" and form(value) or (form --[[@as string]]):format(value)
end

---@param list Column[]
---@param rows table[] in which nil or false is a figure that is not known
---@return string[] lines with the headings first
function columns.lines(list, rows)
  local lines = {}
  local above = ""
  for place, column in ipairs(list) do
    local cells = { column[1] }
    local width = strings.columns(column[1])
    for i, row in ipairs(rows) do
      cells[i + 1] = cellOf(row[column.field or place], column)
      width = math.max(width, strings.columns(cells[i + 1]))
    end
    if column.over then above = strings.padded(above, strings.columns(lines[1])) .. column.over end
    for i, cell in ipairs(cells) do
      local room = (" "):rep(width - strings.columns(cell))
      lines[i] = (lines[i] or "") .. (column[2] and room .. cell or cell .. room) .. "  "
    end
  end
  if above ~= "" then table.insert(lines, 1, above) end
  for i, line in ipairs(lines) do
    lines[i] = line:gsub(" +$", "")
  end
  return lines
end

---After a blank line.
---@param list Column[]
---@param rows table[]
function columns.print(list, rows) print("\n" .. table.concat(columns.lines(list, rows), "\n")) end

---@param share number
---@return string
function columns.percent(share) return ("%.0f%%"):format(100 * share) end

---@param chance number
---@return string in percentage points
function columns.points(chance) return (("%.1f"):format(100 * chance):gsub("^%-0%.0$", "0.0")) end

---@param number number
---@return string such as "1,020,000"
function columns.grouped(number)
  return (("%.0f"):format(number):reverse():gsub("%d%d%d", "%0,"):reverse():gsub("^,", ""))
end

return columns
