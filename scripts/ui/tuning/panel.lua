-- Draws the tuning panel.
local KNOBS = require("match.knobs")
local naming = require("ui.kit.naming")
local plot = require("ui.tuning.plot")
local slider = require("ui.tuning.slider")
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")
local widgets = require("ui.kit.widgets")

local panel = {}

panel.PAGES = {
  { label = "Main", first = 1, last = 7 },
  { label = "Slide", first = 8, last = 14 },
  { label = "Spin", first = 15, last = #KNOBS },
}
panel.BUTTONS = { "save", "undo", "reset" }

local MARGIN, ROW, GRIP = 24, 44, 12

---@param state Tuning
---@return integer
function panel.pageOf(state)
  for number, page in ipairs(panel.PAGES) do
    if state.selected <= page.last then return number end
  end
  return 1
end

---@param row Rect a slider's hotspot
---@return Rect
function panel.track(row) return { x = row.x + GRIP, y = row.y + 30, w = row.w - 2 * GRIP, h = 4 } end

---@param canvas Canvas
---@param state Tuning
---@param knob Knob
---@param track Rect
local function drawTrack(canvas, state, knob, track)
  local function xOf(value)
    local position = knob.choices and (value == knob.choices[1] and 0 or 1)
      or slider.position(knob, state.saved[knob.name], value)
    return track.x + track.w * math.max(0, math.min(position, 1))
  end
  local x, y = xOf(state.knobs[knob.name]), track.y + track.h / 2
  canvas:box(track, 2, theme.highlight)
  if x - track.x > 2 then
    canvas:box({ x = track.x, y = track.y, w = x - track.x, h = track.h }, 2, theme.accent)
  end
  canvas:box({ x = xOf(state.saved[knob.name]) - 1, y = y - 6, w = 2, h = 12 }, 1, theme.muted)
  canvas:disc(x, y, 7, theme.text)
end

---@param canvas Canvas
---@param state Tuning
---@param index integer
---@param row Rect
local function drawKnob(canvas, state, index, row)
  local knob, track = KNOBS[index], panel.track(row)
  local changed = state.knobs[knob.name] ~= state.saved[knob.name]
  if index == state.selected then canvas:box(row, 8, theme.raised, 0.7) end
  canvas:text(knob.label, track.x, row.y + 14, { size = 13 })
  local style =
    { size = 13, bold = true, align = "right", colour = changed and theme.yellow or theme.accent }
  canvas:text(slider.reading(knob, state.knobs), track.x + track.w, row.y + 14, style)
  drawTrack(canvas, state, knob, track)
  canvas:hotspot(row, "slider", index)
end

---@param canvas Canvas
---@param state Tuning
---@param x number
---@param y number
---@param width number
local function drawExplanation(canvas, state, x, y, width)
  local knob = KNOBS[state.selected]
  local text = state.naming and "Type a name for this ice, and press Enter."
    or knob and ("%s (%s)"):format(knob.help, knob.name)
    or ""
  local style = { size = 12, colour = state.refusal and theme.warning or theme.muted, fit = width }
  local lines = widgets.wrap(canvas, state.refusal or text, width, style)
  canvas:rect({ x = x, y = y - 9, w = width, h = 17 * #lines + 2 }, theme.panel)
  widgets.lines(canvas, lines, x, y, style)
end

---@param app App
---@param row Rect
local function drawButtons(app, row)
  local state, width = app.tuning, (row.w - 16) / #panel.BUTTONS
  local disabled = { undo = #state.history == 0, reset = not tuning.isUnsaved(app) }
  for i, name in ipairs(panel.BUTTONS) do
    widgets.button(app, { x = row.x + (i - 1) * (width + 8), y = row.y, w = width, h = row.h }, {
      label = name:gsub("^%l", string.upper),
      action = name,
      primary = name == "save",
      selected = state.selected == #KNOBS + i,
      disabled = disabled[name],
    })
  end
end

---@param app App
---@param area Rect
function panel.draw(app, area)
  local canvas, state = app.canvas, app.tuning
  local x, width, page = area.x + MARGIN, area.w - 2 * MARGIN, panel.PAGES[panel.pageOf(state)]
  canvas:rect(area, theme.panel)
  canvas:hotspot(area, "nothing")
  canvas:text("Tune the ice", x, 32, { size = 17, bold = true })
  local name = state.file.name .. (tuning.isUnsaved(app) and ", tuned" or "")
  canvas:text(
    name,
    x + width,
    33,
    { size = 12, colour = theme.muted, align = "right", fit = width - 120 }
  )
  widgets.tabs(canvas, panel.PAGES, panel.pageOf(state), { x = x, y = 56, w = width, h = 28 })
  for index = page.first, page.last do
    drawKnob(
      canvas,
      state,
      index,
      { x = x - GRIP, y = 92 + (index - page.first) * ROW, w = width + 2 * GRIP, h = ROW }
    )
  end
  local buttons = { x = x, y = area.h - 58, w = width, h = 36 }
  plot.draw(canvas, state, { x = x, y = 466, w = width, h = math.min(buttons.y - 474, 260) })
  drawExplanation(canvas, state, x, 416, width)
  if state.naming then return naming.draw(app, state.naming, buttons) end
  drawButtons(app, buttons)
end

return panel
