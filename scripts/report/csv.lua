-- A report's figures for a spreadsheet: each table has its title, its headings and its rows, and then a blank line.
local figures = require("report.figures")
local positions = require("report.positions")
local shooting = require("match.shooting")
local strings = require("base.strings")

local csv = {}

-- Without it, Excel reads the file in the system's own code page.
local BYTE_ORDER_MARK = "\u{FEFF}"

---A spreadsheet runs text that starts like a formula, even in quotes, unless an apostrophe leads it.
---@param value string|number|false
---@return string
function csv.cell(value)
  if not value then return "" end
  if type(value) == "number" then return ("%.6g"):format(value) end
  local isFormula = value:find("^%s*[=+@-]") or value:find("^[\t\r]")
  return ('"%s%s"'):format(isFormula and "'" or "", (strings.valid(value):gsub('"', '""')))
end

---@param share? number|false
---@return string
local function percent(share) return share and ("%.1f"):format(100 * share) or "" end

---@param sheet FigureTable
---@param lines string[] which gains it
local function add(sheet, lines)
  if not sheet.rows[1] then return end
  local headings = {}
  for _, column in ipairs(sheet.columns) do
    local isPercent = column[2] == "share" or column[2] == "grades"
    table.insert(headings, csv.cell(column[1] .. (isPercent and " %" or "")))
    if column[2] == "grades" then table.insert(headings, csv.cell(column[1] .. " graded")) end
  end
  table.insert(lines, csv.cell(sheet.title))
  table.insert(lines, table.concat(headings, ","))
  for _, row in ipairs(sheet.rows) do
    local cells = {}
    for i, column in ipairs(sheet.columns) do
      if column[2] == "grades" then
        local total = row[i] or { count = 0, sum = 0 }
        cells[i] = percent(shooting.share(total)) .. "," .. total.count
      else
        cells[i] = (column[2] == "share" and percent or csv.cell)(row[i])
      end
    end
    table.insert(lines, table.concat(cells, ","))
  end
  table.insert(lines, "")
end

---@param self Report that is done
---@return string
function csv.text(self)
  local lines = {}
  add(figures.results(self), lines)
  if not self.isSeason then add(figures.lineScore(self.games[1].match), lines) end
  add(figures.ends(self, "with"), lines)
  add(figures.ends(self, "without"), lines)
  add(figures.shooting(self, "player"), lines)
  add(figures.shooting(self, "kind"), lines)
  add(figures.shootingInFull(self), lines)
  add(figures.calls(positions.of(self)), lines)
  if not self.isSeason then add(figures.chances(self.games[1]), lines) end
  return BYTE_ORDER_MARK .. table.concat(lines, "\r\n")
end

return csv
