-- Turns keys, the mouse and a gamepad into the same few actions.
local widgets = require("ui.kit.widgets")

local input = {}

---@alias Device "keys"|"mouse"|"pad"

---@class Action
---@field name string
---@field device Device
---@field down? boolean
---@field repeated? boolean
---@field key? string the key's own name
---@field value? any of the hotspot under the pointer, the wheel's movement, or the text typed
---@field over? string the action of the hotspot under the pointer
---@field area? Rect that hotspot

---@class Input
---@field device Device the last one used
---@field pointer? { x: number, y: number }
---@field held table<string, Action> by the button that is held
---@field stick number -1 to 1, up positive

local BINDINGS = {
  key = {
    Up = "up",
    Down = "down",
    Left = "left",
    Right = "right",
    W = "broomUp",
    S = "broomDown",
    Q = "curlUp",
    E = "curlDown",
    A = "lighter",
    D = "heavier",
    Space = "primary",
    Return = "confirm",
    ["Keypad Enter"] = "confirm",
    Escape = "back",
    P = "pause",
    F = "fast",
    C = "coach",
    V = "camera",
    M = "mute",
    R = "restart",
    H = "help",
    F1 = "help",
    F11 = "fullscreen",
    T = "tune",
    O = "thinking",
    Z = "undo",
    Tab = "nextPage",
  },
  pad = {
    dpup = "up",
    dpdown = "down",
    dpleft = "left",
    dpright = "right",
    a = "primary",
    b = "back",
    x = "fast",
    y = "coach",
    start = "pause",
    back = "tune",
    leftshoulder = "lighter",
    rightshoulder = "heavier",
    leftstick = "camera",
    rightstick = "thinking",
  },
  mouse = { left = "primary", right = "secondary" },
}
local DEVICES =
  { key = "keys", pad = "pad", axis = "pad", mouse = "mouse", pointer = "mouse", wheel = "mouse" }

-- Shares of full tilt. Between the last two a stick keeps its state, so that it cannot flicker.
local DEAD_ZONE, FLICK_RELEASE, FLICK = 0.2, 0.4, 0.7
local FLICKS = { leftx = { "left", "right" }, lefty = { "up", "down" } }

---@return Input
function input.new() return { device = "keys", held = {}, stick = 0 } end

---@param state Input
---@param name string
---@return Action?
function input.holding(state, name)
  for _, action in pairs(state.held) do
    if action.name == name then return action end
  end
end

---Treats whatever is holding this action as let go.
---@param state Input
---@param name string
function input.forget(state, name)
  for button, action in pairs(state.held) do
    if action.name == name then state.held[button] = nil end
  end
end

---@param app App
---@param action Action
---@return Action
local function underPointer(app, action)
  for _, hotspot in ipairs(app.canvas.hotspots) do
    if widgets.contains(hotspot, app.input.pointer) then
      action.over, action.value, action.area = hotspot.action, hotspot.value, hotspot
    end
  end
  return action
end

---A release always undoes what its press did, wherever the pointer has gone since.
---@param state Input
---@param button string
---@param pressed? Action
---@return Action?
local function track(state, button, pressed)
  local was = state.held[button]
  state.held[button] = pressed
  return pressed or was and { name = was.name, device = was.device, down = false }
end

---@param app App
---@param event host.Event
---@return Action?
local function fromButton(app, event)
  local action = {
    name = BINDINGS[event.type][event.name] or "other",
    device = DEVICES[event.type],
    down = true,
    repeated = event.repeated,
  }
  if event.type == "key" then action.key = event.name end
  if event.type == "mouse" and underPointer(app, action).over and event.name == "left" then
    action.name = action.over
  end
  if event.repeated then return action end
  return track(app.input, event.type .. " " .. tostring(event.name), event.down and action or nil)
end

---A stick aims smoothly, and a flick of it also works a menu.
---@param state Input
---@param event host.Event
---@return Action?
local function fromAxis(state, event)
  local tilt, names = math.abs(event.value), FLICKS[event.name]
  if event.name == "lefty" then
    state.stick = math.max(tilt - DEAD_ZONE, 0) / (1 - DEAD_ZONE) * (event.value < 0 and 1 or -1)
  end
  if not names or tilt < FLICK_RELEASE then return names and track(state, event.name) end
  if tilt < FLICK or state.held[event.name] then return nil end
  state.held[event.name] = { name = "flick", device = "pad" }
  return { name = names[event.value < 0 and 1 or 2], device = "pad", down = true, key = "stick" }
end

---@param app App
---@param event host.Event
---@return Action?
function input.translate(app, event)
  local state, action = app.input, nil
  if event.x then
    state.pointer = { x = event.x / app.canvas.scale, y = event.y / app.canvas.scale }
  end
  if BINDINGS[event.type] then
    action = fromButton(app, event)
  elseif event.type == "axis" then
    action = fromAxis(state, event)
  elseif event.type == "pointer" then
    action = underPointer(app, { name = "point", device = "mouse" })
  elseif event.type == "wheel" then
    action = underPointer(app, { name = "wheel", device = "mouse" })
    action.value = event.value
  elseif event.type == "text" then
    action = { name = "text", device = "keys", down = true, value = event.name }
  elseif event.type == "blur" then
    state.held, state.stick = {}, 0
  end
  if action then state.device = action.device end
  return action
end

return input
