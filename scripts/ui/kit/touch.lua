-- Makes a finger work like the mouse. It is broader than a pointer, it cannot hover, and in a panel that
-- scrolls it must move or lift before anyone can tell what it means.
local clamp = require("base.numbers").clamp
local layout = require("ui.kit.layout")
local numbers = require("base.numbers")
local scroll = require("ui.kit.scroll")
local tables = require("base.tables")

local touch = {}

-- Layout units: by how much it may miss, and how far it may wander in a tap.
local REACH, WANDER = 14, 8
local BACKGROUNDS = { nothing = true, scroll = true, ice = true, lane = true }
-- These are held, or dragged out of their panel, so they take a finger at once.
local GRIPPED = { primary = true, spare = true }

---@class Finger
---@field id number
---@field isEngaged? boolean it is throwing or sweeping a stone
---@field shift hogline.Point in pixels, which brings it onto what it nearly touched
---@field press? host.Event that is being held back
---@field panel? Scroll in which that fell
---@field grip? number where it has hold of the panel, once it is scrolling

---@param canvas Canvas
---@param point hogline.Point
---@return Hotspot? what it meant
---@return hogline.Point the nearest place in that
---@return Scroll? the panel there, if that can scroll
local function aimedAt(canvas, point)
  local found, place, least, panel = nil, point, REACH, nil
  for _, hotspot in ipairs(canvas.hotspots) do
    local area = layout.grown(layout.overlap(hotspot, hotspot.clip or hotspot), -0.5)
    local near =
      { x = clamp(point.x, area.x, area.x + area.w), y = clamp(point.y, area.y, area.y + area.h) }
    local distance = area.h > 0 and numbers.distance(near, point) or math.huge
    if not BACKGROUNDS[hotspot.action] and distance <= least then
      found, place, least = hotspot, near, distance
    elseif distance == 0 then
      found, place, least = nil, point, REACH
      local own = hotspot.action == "scroll" and hotspot.value
      panel = own and own.height > own.area.h and own or hotspot.clip and panel or nil
    end
  end
  return found, place, panel
end

---@param press host.Event
---@param ... host.Event that follow it
---@return host.Event[]
local function pressed(press, ...)
  return {
    { type = "pointer", touch = true, x = press.x, y = press.y, time = press.time },
    press,
    ...,
  }
end

---@param ui Ui
---@param event host.Event
---@return host.Event[]
local function land(ui, event)
  local scale = ui.canvas.scale
  local hotspot, place, panel = aimedAt(ui.canvas, { x = event.x / scale, y = event.y / scale })
  local press = tables.copy(event, { x = place.x * scale, y = place.y * scale })
  local waits = panel and not (hotspot and GRIPPED[hotspot.action])
  -- A finger that was resting on the glass gives way, and does nothing as it goes.
  ui.input.held["mouse left"] = nil
  ui.input.finger = {
    id = event.finger,
    shift = { x = press.x - event.x, y = press.y - event.y },
    press = waits and press or nil,
    panel = panel,
  }
  return waits and {} or pressed(press)
end

---@param ui Ui
---@param finger Finger
---@param event host.Event
---@return host.Event[]
local function decide(ui, finger, event)
  local press, panel, scale = assert(finger.press), assert(finger.panel), ui.canvas.scale
  local across, down = math.abs(event.x - press.x) / scale, math.abs(event.y - press.y) / scale
  if not finger.grip and down > math.max(WANDER, across) then
    finger.grip = event.y / scale + panel.offset
  end
  if finger.grip then scroll.move(panel, finger.grip - event.y / scale - panel.offset) end
  if finger.grip or event.type == "pointer" and across <= WANDER then return {} end
  finger.press = nil
  return pressed(press, event)
end

---@param ui Ui
---@param event host.Event
---@return host.Event[] what a mouse would have sent. Any other device's event is left as it is.
function touch.asMouse(ui, event)
  local finger = ui.input.finger
  if not event.finger then return { event } end
  if event.down and not (finger and finger.isEngaged) then return land(ui, event) end
  if not finger or finger.id ~= event.finger then return {} end
  if event.type == "mouse" then ui.input.finger = nil end
  event = tables.copy(event, { x = event.x + finger.shift.x, y = event.y + finger.shift.y })
  return finger.press and decide(ui, finger, event) or { event }
end

return touch
