-- Turns keys, the mouse and a gamepad into the same few actions.
local keyboard = require("ui.kit.keyboard")
local layout = require("ui.kit.layout")
local numbers = require("base.numbers")

local input = {}

---@alias Device "keys"|"mouse"|"pad"

---@class Action
---@field name string
---@field device Device
---@field time? number seconds, on the clock of events
---@field down? boolean
---@field repeated? boolean
---@field pressed? boolean it is down, and not repeated
---@field key? string the game's name for the key
---@field value? any of the hotspot under the pointer, the wheel's movement, or the text typed
---@field isWhole? boolean that text is all of the field
---@field over? string the action of the hotspot under the pointer
---@field area? Hotspot that hotspot

---@class Input
---@field device Device the last one used
---@field isTouch? boolean that is the mouse, and it was really a finger
---@field finger? Finger while one is down
---@field keyboard Keyboard
---@field pointer? { x: number, y: number }
---@field held table<string, Action> by the button that is held
---@field stick { x: number, y: number } each from -1 to 1, as on the screen
---@field tilt { x: number, y: number } the same, with no dead zone
---@field now number on the clock of events. All before it have been handled.
---@field settling? { time: number, place?: hogline.Point } since what a press would do has changed
---@field arrowsLent? boolean to the tuning panel
---@field isTyping? boolean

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
    ["Alt+Return"] = "fullscreen",
    T = "tune",
    O = "thinking",
    Z = "undo",
    G = "calling",
    Tab = "nextPage",
    I = "picture",
    F12 = "picture",
    PageDown = "lighterName",
    PageUp = "heavierName",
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
-- Whoever plays by mouse reaches for these keys, and types, without wanting the keys' way of playing.
local ASIDES = {
  text = true,
  back = true,
  pause = true,
  fast = true,
  coach = true,
  camera = true,
  mute = true,
  fullscreen = true,
  tune = true,
  thinking = true,
  undo = true,
  picture = true,
}

-- Shares of full tilt. Between the last two a stick keeps its state, so that it cannot flicker.
local DEAD_ZONE, FLICK_RELEASE, FLICK = 0.2, 0.4, 0.7
-- Seconds, and layout units, within which two presses are one double tap.
local DOUBLE_TAP, SAME_PLACE = 0.35, 40
local FLICKS = {
  leftx = { "left", "right" },
  lefty = { "up", "down" },
  lefttrigger = { "other", "lighterName" },
  righttrigger = { "other", "heavierName" },
}

---@param window host.Window
---@return Input
function input.new(window)
  local keys = keyboard.arrange(window:layout())
  local self = { device = "keys", keyboard = keys, held = {}, now = 0 }
  self.stick = { x = 0, y = 0 }
  self.tilt = { x = 0, y = 0 }
  return self
end

---@param self Input that has had no event yet
function input.expectTouch(self)
  self.device = "mouse"
  self.isTouch = true
end

---@param self Input
---@param names { key?: string, pad?: string }
---@return string? what to press, on the device in use
function input.label(self, names)
  if self.isTouch then return nil end
  if self.device == "pad" then return names.pad end
  return names.key and keyboard.worded(self.keyboard, names.key)
end

---A screen's own meanings: for keys by their names, and for a pad's buttons by their usual actions.
---@alias Aliases table<Device, table<string, string>>

---@param action Action
---@param aliases Aliases
---@return string name
function input.meaning(action, aliases)
  local control = action.device == "keys" and action.key or action.name
  return (aliases[action.device] or {})[control] or action.name
end

---@param self Input
---@return "Click"|"Tap"
function input.verb(self) return self.isTouch and "Tap" or "Click" end

---@param self Input
---@param area Rect
---@return boolean whether to light it up. A finger that has lifted is nowhere.
function input.isOver(self, area)
  return (not self.isTouch or self.finger ~= nil) and layout.contains(area, self.pointer)
end

---@param self Input
---@param name string
---@return Action?
function input.holding(self, name)
  for _, action in pairs(self.held) do
    if action.name == name then return action end
  end
end

---Treats whatever is holding this action as let go.
---@param self Input
---@param name string
function input.forget(self, name)
  for button, action in pairs(self.held) do
    if action.name == name then self.held[button] = nil end
  end
end

---What a press would do has just changed, so the next is ignored if it was meant for what was there before.
---So is each that follows without a pause.
---@param self Input
---@param place? hogline.Point only taps near here are ignored, and no keys
function input.settle(self, place) self.settling = { time = self.now, place = place } end

---@param self Input
---@param action Action that is a press
---@return boolean
local function isLeftOver(self, action)
  local settling = self.settling
  if not settling or self.now - settling.time >= DOUBLE_TAP then return false end
  local isPointer = action.device == "mouse"
  if settling.place then
    if not isPointer or numbers.distance(settling.place, self.pointer) > SAME_PLACE then
      return false
    end
  elseif not isPointer and action.name ~= "primary" and action.name ~= "confirm" then
    return false
  end
  settling.time = self.now
  return true
end

---No other finger takes over from the one that is down.
---@param self Input
function input.engage(self)
  if self.finger then self.finger.isEngaged = true end
end

---@param self Input
function input.disengage(self)
  if self.finger then self.finger.isEngaged = nil end
end

---@param ui Ui
---@param action Action
---@return Action
local function underPointer(ui, action)
  for _, hotspot in ipairs(ui.canvas.hotspots) do
    if layout.contains(layout.overlap(hotspot, hotspot.clip or hotspot), ui.input.pointer) then
      action.over, action.value, action.area = hotspot.action, hotspot.value, hotspot
    end
  end
  return action
end

---A release always undoes what its press did, wherever the pointer has gone since.
---@param self Input
---@param button string
---@param pressed? Action
---@return Action?
local function track(self, button, pressed)
  local was = self.held[button]
  self.held[button] = pressed
  return pressed or was and { name = was.name, device = was.device, down = false }
end

---@param ui Ui
---@param event host.Event
---@return Action?
local function fromButton(ui, event)
  local key = event.type == "key" and keyboard.key(ui.input.keyboard, event) or nil
  local action = {
    name = BINDINGS[event.type][key or event.name] or "other",
    key = key,
    device = DEVICES[event.type],
    down = true,
    repeated = event.repeated,
  }
  if event.type == "mouse" and underPointer(ui, action).over and event.name == "left" then
    action.name = action.over
  end
  local button = event.type .. " " .. (event.place or event.name)
  if event.down and not event.repeated and isLeftOver(ui.input, action) then return nil end
  if not event.repeated then return track(ui.input, button, event.down and action or nil) end
  -- A key repeats as it was pressed, though Alt has been let go since.
  local first = ui.input.held[button] or action
  action.name = first.name
  action.key = first.key
  return action
end

---A stick aims smoothly, and a flick of it also works a menu.
---@param self Input
---@param event host.Event
---@return Action?
local function fromAxis(self, event)
  local tilt, names = math.abs(event.value), FLICKS[event.name]
  local axis = assert(event.name):match("^left([xy])$")
  local wasTilted = self.stick.x ~= 0 or self.stick.y ~= 0
  if axis then
    local push = math.max(tilt - DEAD_ZONE, 0) / (1 - DEAD_ZONE)
    self.stick[axis] = event.value < 0 and -push or push
    self.tilt[axis] = event.value
  end
  local tilted = axis and (wasTilted or tilt > DEAD_ZONE) and { name = "tilt", device = "pad" }
    or nil
  if not names then return nil end
  if tilt < FLICK_RELEASE then return track(self, event.name) or tilted end
  if tilt < FLICK or self.held[event.name] then return tilted end
  self.held[event.name] = { name = "flick", device = "pad" }
  return { name = names[event.value < 0 and 1 or 2], device = "pad", down = true, key = "stick" }
end

---@param ui Ui
---@param event host.Event
---@return Action?
function input.translate(ui, event)
  local self, action = ui.input, nil
  self.now = event.time or self.now
  if event.x then
    self.pointer = { x = event.x / ui.canvas.scale, y = event.y / ui.canvas.scale }
  end
  if BINDINGS[event.type] then
    action = fromButton(ui, event)
  elseif event.type == "axis" then
    action = fromAxis(self, event)
  elseif event.type == "pointer" then
    action = underPointer(ui, { name = "point", device = "mouse" })
  elseif event.type == "wheel" then
    action = underPointer(ui, { name = "wheel", device = "mouse" })
    action.value = event.value
  elseif event.type == "text" then
    action =
      { name = "text", device = "keys", down = true, value = event.name, isWhole = event.isWhole }
  elseif event.type == "blur" then
    self.held = {}
    self.stick = { x = 0, y = 0 }
    self.finger = nil
    action = { name = "blur", device = self.device }
  elseif event.type == "layout" then
    self.keyboard = keyboard.arrange(ui.window:layout())
  end
  if not action then return nil end
  if DEVICES[event.type] and not self.isTyping then self.isTouch = event.touch end
  local isAside = action.device == "keys"
    and (self.isTyping or not action.down or ASIDES[action.name])
  if not (isAside and self.device == "mouse") then self.device = action.device end
  action.time = self.now
  action.pressed = action.down and not action.repeated
  return action
end

return input
