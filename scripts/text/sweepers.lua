-- What the sweepers shout as a stone travels. They compare how it seems to be running with the call.
local commentary = require("text.commentary")
local places = require("curling.places")
local strings = require("base.strings")
local tables = require("base.tables")

local sweepers = {}

-- Each holds up to so many metres past the call.
local WEIGHTS = {
  { -1.5, "Light! Hurry hard!" },
  { -0.35, "A bit light!" },
  { 0.4, "Weight’s good." },
  { 1.3, "A bit heavy." },
  { math.huge, "Heavy! Off!" },
}
local EXITS =
  { hog = "It won’t make the hog!", back = "It’s through.", side = "It’s going out." }

---@param meant Deed
---@param forecast hogline.Report
---@return string
local function forWeight(meant, forecast)
  local exit, row = commentary.exit(forecast), 1
  local past = exit == "back" and math.huge or forecast.stop.x - (meant.stop or forecast.stop).x
  while past > WEIGHTS[row][1] do
    row = row + 1
  end
  local where = EXITS[exit] or strings.capitalised(places.name(forecast.stop)) .. "."
  return (meant.stop and WEIGHTS[row][2] .. " " or "") .. where
end

---@param meant Deed
---@param wide number metres by which it seems to have missed the broom
---@param forecast hogline.Report if the brooms come up now
---@return string
function sweepers.call(meant, wide, forecast)
  local hit = tables.find(forecast.events, "type", "hit")
  local struck = hit and (hit.id == forecast.id and hit.other or hit.id)
  if meant.struck and struck == meant.struck.id then return "Line’s good! Clean!" end
  if meant.struck then return wide > 0 and "Wide! Let it curl!" or "Narrow! Hard for line!" end
  if hit and meant.stop and hit.x < meant.stop.x - 1 then return "It’s tight! Hard for line!" end
  return forWeight(meant, forecast)
end

return sweepers
