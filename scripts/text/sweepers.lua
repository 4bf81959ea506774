-- What is shouted as a stone travels. It compares how the stone seems to be running with the call.
local commentary = require("text.commentary")
local tables = require("base.tables")
local timing = require("hogline.timing")

local sweepers = {}

---@class Shout
---@field says string
---@field isNeeded boolean the stone should be swept now

-- Each holds up to so many metres past the call.
local WEIGHTS = {
  { -1, "Hurry hard!", true },
  { -0.2, "A bit light! Sweep!", true },
  { 0.5, "Weight’s good", false },
  { 1.4, "A bit heavy. Leave it", false },
  { math.huge, "Heavy! Off!", false },
}
-- Of the doubt in its run. Sweeping cannot be taken back, so a stone that may be right is left for now.
local PATIENCE = 0.5

---@param meant Deed
---@param forecast hogline.Report
---@param doubt number
---@return Shout
local function forWeight(meant, forecast, doubt)
  local exit = commentary.exit(forecast)
  if not meant.stop then return { says = "Let it go", isNeeded = false } end
  if exit == "side" then return { says = "It’s going out", isNeeded = false } end
  local past = exit == "back" and math.huge or forecast.stop.x - meant.stop.x
  if past < 0 then past = math.min(past + PATIENCE * doubt, 0) end
  local row = 1
  while past > WEIGHTS[row][1] do
    row = row + 1
  end
  return { says = WEIGHTS[row][2], isNeeded = WEIGHTS[row][3] }
end

---@param meant Deed
---@param seen { wide: number, doubt: number, turn: integer } metres by which it seems to miss the broom, and of doubt in its run
---@param forecast hogline.Report if the brooms come up now
---@return Shout
function sweepers.call(meant, seen, forecast)
  if forecast.foul then return { says = "That will be a foul", isNeeded = false } end
  local hit = tables.find(forecast.events, "type", "hit")
  local struck = hit and (hit.id == forecast.id and hit.other or hit.id)
  if meant.struck and struck == meant.struck.id then
    return { says = "Line’s good", isNeeded = false }
  end
  local isShort = meant.struck and not hit and forecast.stop.x < meant.struck.x
  if isShort then return { says = WEIGHTS[1][2], isNeeded = true } end
  local passing = meant.struck and timing.crossing(forecast.path or {}, meant.struck.x)
  -- A heavy stone curls less, so it runs wide even from the broom.
  local wide = passing and (meant.struck.y - passing.y) * seen.turn or seen.wide
  if meant.struck and wide > 0 then return { says = "Wide! Let it curl", isNeeded = false } end
  if meant.struck then return { says = "Narrow! Hard for line!", isNeeded = true } end
  if hit and meant.stop and hit.x < meant.stop.x - 1 then
    return { says = "Tight! Hard for line!", isNeeded = true }
  end
  return forWeight(meant, forecast, seen.doubt)
end

return sweepers
