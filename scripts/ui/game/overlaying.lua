-- Tells the overlays what a stage is showing. Nothing goes to them that the level hides from a player.
local overlays = require("ui.overlays")
local tables = require("base.tables")
local view = require("turn.view")

local overlaying = {}

-- Layout units that are left round the ice.
local MARGIN = 14

---Where sweepers are in doubt, it is all of the stone that they seem to see, and ends when that touches another.
---@param live Slide
---@return overlay.Forecast?
local function forecast(live)
  local range = live.range
  if range then
    local stop = { x = range.x, y = range.y }
    return { path = live.forecast.path, stop = stop, doubt = { x = range.run, y = range.line } }
  end
  if live.reckoning or not (live.shooter and live.shooter.moving) then return nil end
  return { path = live.forecast.path, stop = live.forecast.stop }
end

---@param canvas Canvas
---@param places Areas
---@return overlay.Room
local function room(canvas, places)
  local ice = places.ice
  local isCentred = ice.x > 0
  local free = {
    left = MARGIN,
    top = ice.y + MARGIN,
    right = (isCentred and places.whole.w or ice.w) - MARGIN,
    bottom = (isCentred and places.deck.y or ice.y + ice.h) - MARGIN,
  }
  return { width = canvas.w, height = canvas.h, free = free }
end

---@param ui Ui
---@param shown Stage
---@param match Match
---@param showing overlay.Showing but for a sliding stone, which is taken from the stage
---@return Drawing[]
function overlaying.draw(ui, shown, match, showing)
  local live = shown.slide
  local still = view.facts(match) --[[@as overlay.Facts]]
  local moving = { shot = showing.shot, printed = showing.printed }
  still.phase = live and "sliding" or showing.phase
  still.byHand = showing.byHand
  still.called = showing.called
  still.hasPath = showing.hasPath
  -- A hundred shots are too many to copy in every frame.
  moving.called = showing.called and tables.copy(showing.called, { considered = false })
  if live then
    -- As it was meant: the speed that a person lets go is the true one.
    local meant = live.called
    moving.shot = { team = still.team, speed = meant.speed, broom = meant.broom, turn = meant.turn }
    moving.forecast = forecast(live)
  end
  return overlays.draw(ui.overlays, still, moving, room(ui.canvas, shown.areas))
end

return overlaying
