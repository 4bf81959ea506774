-- The panel's sliders, page by page: two in a curler's units, and then each raw knob. The last page
-- has the opponents' own knobs, if they have any.
local KNOBS = require("match.knobs")
local fit = require("hogline.fit")
local ices = require("match.ices")
local ownKnobs = require("players.knobs")
local players = require("players")
local tables = require("base.tables")

local rows = {}

local FOOT = 0.3048
-- As a share. It is finer than a slider reads.
local CLOSE_ENOUGH = 5e-4

---@type Knob[]
local FITTED = {
  {
    name = "hogToHog",
    label = "Speed of the ice",
    unit = "s hog to hog",
    help = "A draw’s time between the hog lines, as if on a full sheet. More is keener ice.",
    figure = "hogToHog",
    size = 1,
    ratio = 1.25,
    min = 1,
    max = 60,
  },
  {
    name = "feet",
    label = "Swing",
    unit = "ft of curl",
    help = "How far a draw to the tee curls. Championship ice has four to five feet.",
    figure = "curl",
    size = FOOT,
    ratio = 2,
    min = 0,
    max = 25,
  },
}

---@alias SliderPage { label: string, first: integer, last: integer }

---@type Knob[]
rows.ALL = tables.copy(FITTED)
---@type SliderPage[]
rows.PAGES = { { label = KNOBS[1].page, first = 1, last = #FITTED } }
for _, knob in ipairs(KNOBS) do
  table.insert(rows.ALL, knob)
  if knob.name == "curl" then rows.CURL = #rows.ALL end
  if knob.page ~= rows.PAGES[#rows.PAGES].label then
    table.insert(rows.PAGES, { label = knob.page, first = #rows.ALL })
  end
  rows.PAGES[#rows.PAGES].last = #rows.ALL
end

---A knob of an opponent that is playing.
---@class StyleRow: Knob
---@field player Player
---@field team hogline.Team
---@field default number

---@param self Tuning
---@param index integer
---@return Knob|StyleRow|nil nothing past the last, where the buttons are
function rows.at(self, index) return rows.ALL[index] or self.styles[index - #rows.ALL] end

---@param self Tuning
---@return integer
function rows.count(self) return #rows.ALL + #self.styles end

---@param self Tuning
---@return SliderPage[]
function rows.pages(self)
  local own = self.styles[1] and { label = "Style", first = #rows.ALL + 1, last = rows.count(self) }
  return tables.copy(rows.PAGES, { [#rows.PAGES + 1] = own })
end

---@param seats table<hogline.Team, Seat>
---@return StyleRow[]
function rows.styles(seats)
  local list = {}
  for _, team in ipairs({ "red", "yellow" }) do
    local seat = seats[team]
    for _, knob in ipairs(players.knobs(seat)) do
      local row = { label = knob.name, unit = "", player = seat.player, team = team }
      list[#list + 1] = ownKnobs.hasRange(knob) and tables.copy(knob, row) or nil
    end
  end
  return list
end

local measured = setmetatable({}, { __mode = "k" })

---@param row Knob|StyleRow
---@param knobs hogline.Knobs
---@return any value nothing if no draw can reach the tee
function rows.value(row, knobs)
  local own = row --[[@as Declared]]
  if row.player then return ownKnobs.values({ own }, row.player.knobs)[row.name] end
  if not row.figure then return knobs[row.name] end
  if not measured[knobs] then
    local seconds, curl = fit.measure(ices.build(knobs))
    measured[knobs] = { hogToHog = seconds, curl = curl }
  end
  local figure = measured[knobs][row.figure]
  return figure and tonumber(("%.1f"):format(figure / row.size))
end

---@param row Knob
---@param knobs hogline.Knobs
---@param value number|string
---@return table<string, number|string>? changes to the knobs that give this value
---@return string? why there are none
function rows.changes(row, knobs, value)
  if not row.figure then return { [row.name] = value } end
  if not rows.value(FITTED[2], knobs) then
    return nil, "No draw can reach the tee. Turn Curl down first."
  end
  local ice = fit.solve(ices.build(knobs), { [row.figure] = value * row.size }, CLOSE_ENOUGH)
  if not ice then
    return nil, ("No draw on this sheet can have %.1f %s."):format(value, row.unit)
  end
  local function short(number) return tonumber(("%.5g"):format(number)) + 0.0 end
  return { friction = short(ice.friction), curl = short(ice.curl) }
end

return rows
