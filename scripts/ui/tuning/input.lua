-- Working the tuning panel. It takes the arrows while it is open, and leaves the game the rest.
local KNOBS = require("match.knobs")
local input = require("ui.kit.input")
local menu = require("ui.kit.menu")
local naming = require("ui.kit.naming")
local panel = require("ui.tuning.panel")
local slider = require("ui.tuning.slider")
local tuning = require("ui.tuning")

local tuningInput = {}

local KEY_STEP = 0.025

local BUTTONS = {
  save = function(app)
    app.tuning.naming, app.tuning.refusal = { text = tuning.suggestName(app), fresh = true }, nil
  end,
  undo = tuning.undo,
  reset = tuning.reset,
}

---@param app App
---@param action Action
local function typeName(app, action)
  local state = app.tuning
  local done = naming.handle(state.naming, action)
  if done == "save" then return tuning.save(app) end
  if done then state.refusal = nil end
  if done == "cancel" then state.naming = nil end
end

---@param app App
---@param press Action the one that began the drag
local function drag(app, press)
  local knob, track, state = KNOBS[press.value], panel.track(press.area), app.tuning
  local position = math.max(0, math.min((app.input.pointer.x - track.x) / track.w, 1))
  state.selected = press.value
  local value = knob.choices and knob.choices[position < 0.5 and 1 or 2]
    or slider.value(knob, state.saved[knob.name], position)
  if value ~= state.knobs[knob.name] then tuning.change(app, { [knob.name] = value }, press) end
end

---Keys can go on past the ends of a slider, as far as the engine allows.
---@param app App
---@param step integer
local function nudge(app, step)
  local state = app.tuning
  local knob = KNOBS[state.selected]
  if not knob then
    state.selected = math.max(#KNOBS + 1, math.min(state.selected + step, #KNOBS + #panel.BUTTONS))
    return
  end
  local saved, now = state.saved[knob.name], state.knobs[knob.name]
  local value = knob.choices and menu.cycle(knob.choices, now, step)
    or slider.value(knob, saved, slider.position(knob, saved, now) + step * KEY_STEP)
  tuning.change(app, { [knob.name] = value }, knob.name)
end

---@param state Tuning
---@param step integer
local function select(state, step)
  local row = (math.min(state.selected, #KNOBS + 1) - 1 + step) % (#KNOBS + 1) + 1
  state.selected, state.refusal, state.gesture = row, nil, nil
end

---@param app App
---@param action Action that is a press
---@return boolean taken
local function press(app, action)
  local state, name = app.tuning, action.name
  local button = panel.BUTTONS[state.selected - #KNOBS]
  if BUTTONS[name] then
    BUTTONS[name](app)
  elseif button and (name == "confirm" or name == "primary" and action.device == "pad") then
    BUTTONS[button](app)
  elseif name == "page" or name == "nextPage" then
    state.selected =
      panel.PAGES[name == "page" and action.value or panel.pageOf(state) % #panel.PAGES + 1].first
  elseif (name == "up" or name == "down") and action.key ~= "stick" then
    select(state, name == "up" and -1 or 1)
  elseif (name == "left" or name == "right") and action.key ~= "stick" then
    nudge(app, name == "left" and -1 or 1)
  else
    return false
  end
  return true
end

---@param app App
---@param action Action
---@return boolean taken
function tuningInput.handle(app, action)
  local state, name = app.tuning, action.name
  if state.naming then
    if action.down then typeName(app, action) end
    return true
  end
  if action.down and not action.repeated and (name == "tune" or state.open and name == "back") then
    state.open, app.game.camera = not state.open, nil
    return true
  end
  if not state.open then return false end

  local dragging = input.holding(app.input, "slider")
  if dragging and (name == "point" or name == "slider") then
    drag(app, dragging)
  elseif name == "point" and action.over == "slider" then
    if state.selected ~= action.value then
      state.selected, state.refusal = action.value, nil
    end
  elseif name == "wheel" and action.over == "slider" then
    if action.value ~= 0 then nudge(app, action.value > 0 and 1 or -1) end
  else
    return action.down == true and press(app, action)
  end
  return true
end

return tuningInput
