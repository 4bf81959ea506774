-- Lets the keys or a gamepad work whatever can be clicked: the arrows go from one hotspot to the next.
local layout = require("ui.kit.layout")
local notices = require("ui.kit.notices")
local numbers = require("base.numbers")
local scroll = require("ui.kit.scroll")
local sound = require("ui.kit.sound")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")

local focus = {}

focus.WAYS = {
  left = { x = -1, y = 0 },
  right = { x = 1, y = 0 },
  up = { x = 0, y = -1 },
  down = { x = 0, y = 1 },
}
-- These are worked by dragging, or only keep clicks from what is under them.
local PASSED_OVER =
  { nothing = true, scroll = true, ice = true, lane = true, map = true, weightBar = true }

---A place on the screen, since hotspots are made afresh for each frame. The nearest has the focus.
---@alias Focus { x: number, y: number }

---@param area Rect
---@return Focus
function focus.on(area) return { x = area.x + area.w / 2, y = area.y + area.h / 2 } end

---@param canvas Canvas
---@param cost fun(hotspot: Hotspot): number?
---@return Hotspot?
local function cheapest(canvas, cost)
  local best, least = nil, math.huge
  for _, hotspot in ipairs(canvas.hotspots) do
    local isStepBack = hotspot.action == "menu" and hotspot.value < 0
    local own = not (PASSED_OVER[hotspot.action] or isStepBack) and cost(hotspot)
    if own and own < least then
      best, least = hotspot, own
    end
  end
  return best
end

---@param canvas Canvas
---@param self Focus
---@return Hotspot?
function focus.hotspot(canvas, self)
  return cheapest(canvas, function(hotspot) return numbers.distance(focus.on(hotspot), self) end)
end

---@param canvas Canvas
---@param from Hotspot
---@param way hogline.Point
---@return Hotspot?
local function neighbour(canvas, from, way)
  local here = focus.on(from)
  return cheapest(canvas, function(to)
    local there = focus.on(to)
    local ahead = (there.x - here.x) * way.x + (there.y - here.y) * way.y
    local aside = math.abs((there.x - here.x) * way.y + (there.y - here.y) * way.x)
    local shared = layout.overlap(from, to)
    local gap = math.max(-(way.x == 0 and shared.w or shared.h), 0)
    return ahead > 2 and ahead + 3 * gap + aside / 10 or nil
  end)
end

---@param ui Ui
---@param self Focus
---@param to Hotspot
local function moveTo(ui, self, to)
  local centre = focus.on(to)
  for _, hotspot in ipairs(ui.canvas.hotspots) do
    if hotspot.action == "scroll" and hotspot.value.area == to.clip then
      local was = hotspot.value.offset
      scroll.reveal(hotspot.value, to, layout.grown(to, 12))
      centre.y = centre.y + was - hotspot.value.offset
    end
  end
  self.x, self.y = centre.x, centre.y
  sound.tick(ui)
end

---@param ui Ui
---@param self Focus
---@param action Action from the keys or a pad
---@return Action? click that it stands for
function focus.handle(ui, self, action)
  local way, at = action.down and focus.WAYS[action.name], focus.hotspot(ui.canvas, self)
  if not at then return nil end
  local click = { name = at.action, over = at.action, value = at.value, area = at }
  click.device, click.down, click.pressed = action.device, true, true
  if way and way.x ~= 0 and at.action == "menu" then
    click.value = way.x * at.value
    return click
  end
  local to = way and neighbour(ui.canvas, at, way)
  if to then moveTo(ui, self, to) end
  return action.pressed and (action.name == "confirm" or action.name == "primary") and click or nil
end

---Works a page that scrolls, and on which each thing that can be chosen opens something.
---@param page { ui: Ui, scroll: Scroll, focus: Focus }
---@param commands table<string, fun(page: any, value: any)>
---@param action Action
function focus.command(page, commands, action)
  if scroll.handle(page.ui, page.scroll, action) then return end
  local click = action.device ~= "mouse" and focus.handle(page.ui, page.focus, action) or action
  local command = click.pressed and commands[click.name]
  if command then notices.attempt(page.ui, "That cannot be opened.", command, page, click.value) end
end

---@param ui Ui
---@param self Focus
function focus.draw(ui, self)
  local canvas, at = ui.canvas, ui.input.device ~= "mouse" and focus.hotspot(ui.canvas, self)
  if not at then return end
  local ring = layout.grown(at, 2)
  canvas:clip(at.clip)
  strokes.frame(canvas, ring, 14, { width = 5, colour = theme.background })
  strokes.frame(canvas, ring, 14, { width = 2.5, colour = theme.text })
  canvas:clip()
end

return focus
