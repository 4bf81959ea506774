-- Working the tuning panel. It takes the arrows while it is open, and leaves the game the rest.
local clamp = require("base.numbers").clamp
local input = require("ui.kit.input")
local naming = require("ui.kit.naming")
local panel = require("ui.tuning.panel")
local rows = require("ui.tuning.rows")
local scroll = require("ui.kit.scroll")
local slider = require("ui.tuning.slider")
local tables = require("base.tables")
local tuning = require("ui.tuning")

local tuningInput = {}

local KEY_STEP = 0.025

local BUTTONS = { save = tuning.askName, undo = tuning.undo, reset = tuning.reset }

---@param self Tuning
---@param action Action
local function typeName(self, action)
  local done = naming.handle(self.naming, action)
  if done == "save" then return tuning.save(self) end
  if done then self.refusal = nil end
  if done == "cancel" then self.naming = nil end
end

---@param self Tuning
---@param knob Knob|StyleRow
---@param value number|string
---@param gesture unknown
local function set(self, knob, value, gesture)
  if value == rows.value(knob, self.knobs) then return end
  if knob.player then
    return tuning.setStyle(self, knob --[[@as StyleRow]], value --[[@as number]])
  end
  local changes, refusal = rows.changes(knob, self.knobs, value)
  self.refusal = refusal
  if changes then tuning.change(self, changes, gesture) end
end

---@param self Tuning
---@param press Action the one that began the drag
local function drag(self, press)
  local knob, track = rows.at(self, press.value), panel.track(press.area)
  if not knob then return end
  local position = clamp((self.ui.input.pointer.x - track.x) / track.w, 0, 1)
  self.selected = press.value
  local value = knob.choices and knob.choices[position < 0.5 and 1 or 2]
    or slider.value(knob, slider.saved(knob, self), position)
  set(self, knob, value, press)
end

---Keys can go on past the ends of a slider, as far as the engine allows.
---@param self Tuning
---@param step integer
local function nudge(self, step)
  local knob = rows.at(self, self.selected)
  if not knob then
    self.selected =
      clamp(self.selected + step, rows.count(self) + 1, rows.count(self) + #panel.BUTTONS)
    return
  end
  local saved = slider.saved(knob, self)
  local now = rows.value(knob, self.knobs) or saved
  local value = knob.choices and tables.cycle(knob.choices, now, step)
    or slider.value(knob, saved, slider.position(knob, saved, now) + step * KEY_STEP)
  set(self, knob, knob.figure and math.max(now + step / 10, 0) or value, knob.name)
end

---@param self Tuning
---@param step integer
local function select(self, step)
  local places = rows.count(self) + 1
  self.selected = (math.min(self.selected, places) - 1 + step) % places + 1
  self.refusal = nil
  self.gesture = nil
end

---@param self Tuning
---@param action Action that is a press
---@return boolean taken
local function press(self, action)
  local name = action.name
  local button = panel.BUTTONS[self.selected - rows.count(self)]
  local pages = rows.pages(self)
  if BUTTONS[name] and panel.showsStyles(self) then
    for _, row in ipairs(name == "reset" and self.styles or {}) do
      tuning.setStyle(self, row, nil)
    end
  elseif BUTTONS[name] then
    BUTTONS[name](self)
  elseif button and (name == "confirm" or name == "primary" and action.device == "pad") then
    BUTTONS[button](self)
  elseif name == "dismiss" then
    self.refusal = nil
  elseif name == "page" or name == "nextPage" then
    local number = name == "page" and action.value or panel.pageOf(self) % #pages + 1
    self.selected = pages[math.min(number, #pages)].first
    self.refusal = nil
  elseif (name == "up" or name == "down") and action.key ~= "stick" then
    select(self, name == "up" and -1 or 1)
  elseif (name == "left" or name == "right") and action.key ~= "stick" then
    nudge(self, name == "left" and -1 or 1)
  else
    return false
  end
  return true
end

---@param self Tuning
---@param action Action
---@return boolean taken
function tuningInput.handle(self, action)
  local name = action.name
  if self.naming then
    if action.down then typeName(self, action) end
    return true
  end
  if action.pressed and (name == "tune" or self.open and name == "back") then
    tuning.show(self, not self.open)
    return true
  end
  if not self.open then return false end
  if scroll.handle(self.ui, self.scroll, action) then return true end

  local dragging = input.holding(self.ui.input, "slider")
  if dragging and (name == "point" or name == "slider") then
    drag(self, dragging)
  elseif name == "point" and action.over == "slider" then
    if self.selected ~= action.value then
      self.selected = action.value
      self.refusal = nil
    end
  elseif name == "wheel" and action.over == "slider" then
    if action.value ~= 0 then nudge(self, action.value > 0 and 1 or -1) end
  else
    return action.down == true and press(self, action)
  end
  return true
end

return tuningInput
