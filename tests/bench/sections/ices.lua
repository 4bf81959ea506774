-- What a draw does on each bundled ice.
local hogline = require("hogline")
local measure = require("analysis.measure")
local tools = require("sections.tools")

local ICES = { "hammer", "drawweight", "sweep", "fcv1", "worlds" }
-- A label, a format, and the way to the figure.
local ROWS = {
  { "A draw's speed", "%.3f m/s", "draw", "speed" },
  { "Its time", "%.1f s", "draw", "time" },
  { "Its curl", "%.2f m", "draw", "curl" },
  { "Of that, in the last 3 m", "%.2f m", "draw", "lastThreeMetres", "curl" },
  { "Speeds that stop in the house", "%.2f m/s", "draw", "houseWindow" },
  { "Run gained by sweeping early", "%+.2f m", "sweeping", "early", "runGained" },
  { "And late", "%+.2f m", "sweeping", "late", "runGained" },
  { "Curl lost by sweeping early", "%.2f m", "sweeping", "early", "curlLost" },
  { "And late", "%.2f m", "sweeping", "late", "curlLost" },
}

local TEXT = [[
## The ices

These are from [`hogline measure --ice NAME`](ice.md#measuring-an-ice), and use all the sweeping that the ice allows.

%s
]]

---@return string
return function()
  local rows = { { "", table.unpack(ICES) } }
  for column, name in ipairs(ICES) do
    local figures = measure.ice(hogline.ice(name))
    for i, row in ipairs(ROWS) do
      local value = figures ---@type any
      for step = 3, #row do
        value = value[row[step]]
      end
      rows[i + 1] = rows[i + 1] or { row[1] }
      rows[i + 1][column + 1] = row[2]:format(value)
    end
  end
  return TEXT:format(tools.table(rows))
end
