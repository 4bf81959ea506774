-- Where a stone is aimed, and where it will stop, swept and unswept.
local hogline = require("hogline")

local RADIUS = hogline.SHEET.stoneRadius
-- Seconds between the points of a path.
local PATH_STEP = 0.25
-- Metres across the sheet: from a stone to its tag, and the widest stone whose tag fits outside it.
local TAG_GAP = 0.52
local WIDEST_TAGGED = 1.6

local AIM_LINE = { colour = "marking", width = 1.2, alpha = 0.9, dash = 4 }
-- Under a path. It is invisible on bare ice, and sets the path off from the rings.
local BAND = { colour = "ice", width = 4.5, alpha = 0.6 }

---@param ice overlay.Pen
---@param view overlay.View
---@param forecast overlay.Forecast
local function drawSliding(ice, view, forecast)
  ice.line(forecast.path, { colour = "ice", width = 4.5, alpha = 0.6, fromStone = true })
  ice.line(forecast.path, { colour = "path", dash = 6.5, fromStone = true })
  -- The game marks the stop itself for a person who is sweeping.
  if view.byHand then return end
  if not forecast.doubt then return ice.ghost(forecast.stop, { fill = view.team }) end
  local radii = { x = forecast.doubt.x + RADIUS, y = forecast.doubt.y + RADIUS }
  ice.circle(forecast.stop, radii, { colour = "ice", alpha = 0.5 })
  ice.circle(forecast.stop, radii, { colour = view.team, alpha = 0.25 })
  ice.circle(forecast.stop, radii, { colour = "path", width = 1.6, dash = 4.5 })
end

---@param ice overlay.Pen
---@param swept hogline.Report
---@param unswept hogline.Report
local function drawSwept(ice, swept, unswept)
  local stop = swept.stop
  ice.line(swept.path, BAND)
  ice.line(swept.path, { colour = "sweptPath", width = 1.6, dash = 4.5 })
  ice.ghost(stop, "sweptPath")
  local isTagOnLeft = stop.y > unswept.stop.y
  if math.abs(stop.y) > WIDEST_TAGGED then isTagOnLeft = stop.y < 0 end
  local tag = { x = stop.x, y = stop.y + (isTagOnLeft and TAG_GAP or -TAG_GAP) }
  ice.text(tag, "swept", { size = 12, bold = true, background = "path" })
end

---@param view overlay.View
---@param ice overlay.Pen
local function onFrame(view, ice)
  local shot = view.shot
  if not shot or view.hasPath then return end
  ice.line({ { x = -view.ice.length, y = 0 }, { x = 0, y = shot.broom } }, AIM_LINE)
  if view.forecast then drawSliding(ice, view, view.forecast) end
  if view.phase == "sliding" then return end

  local unswept, swept =
    hogline.envelope(shot, { ice = view.ice, stones = view.stones, path = PATH_STEP })
  if view.phase == "aiming" and swept.swept > 0 then drawSwept(ice, swept, unswept) end
  ice.line(unswept.path, BAND)
  ice.line(unswept.path, { colour = "path", dash = 6.5 })
  ice.ghost(unswept.stop, { fill = view.team })
end

return { onFrame = onFrame }
