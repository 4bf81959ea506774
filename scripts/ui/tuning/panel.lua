-- Draws the tuning panel.
local KNOBS = require("game.knobs")
local plot = require("ui.tuning.plot")
local slider = require("ui.tuning.slider")
local theme = require("ui.theme")
local tuning = require("ui.tuning")
local widgets = require("ui.widgets")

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
---@param area Rect
local function drawTabs(canvas, state, area)
  canvas:box(area, 7, theme.background)
  for number, page in ipairs(panel.PAGES) do
    local tab = {
      x = area.x + area.w * (number - 1) / #panel.PAGES,
      y = area.y,
      w = area.w / #panel.PAGES,
      h = area.h,
    }
    local current = number == panel.pageOf(state)
    if current then
      canvas:box({ x = tab.x + 2, y = tab.y + 2, w = tab.w - 4, h = tab.h - 4 }, 5, theme.raised)
    end
    canvas:text(
      page.label,
      tab.x + tab.w / 2,
      tab.y + tab.h / 2,
      { size = 12, bold = true, align = "centre", colour = current and theme.text or theme.muted }
    )
    canvas:hotspot(tab, "page", number)
  end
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
local function drawNaming(app, row)
  local canvas, naming = app.canvas, app.tuning.naming --[[@as table]]
  local field, style =
    { x = row.x, y = row.y, w = row.w - 104, h = row.h }, { size = 14, fit = row.w - 126 }
  local width = math.min(canvas:measure(naming.text, style), style.fit)
  canvas:box(
    { x = field.x - 1.5, y = field.y - 1.5, w = field.w + 3, h = field.h + 3 },
    9,
    theme.accent
  )
  canvas:box(field, 8, theme.background)
  if naming.fresh then
    canvas:rect(
      { x = field.x + 9, y = field.y + 8, w = width + 2, h = field.h - 16 },
      theme.highlight
    )
  end
  canvas:text(naming.text, field.x + 10, field.y + field.h / 2, style)
  canvas:rect({ x = field.x + 11 + width, y = field.y + 8, w = 1.5, h = field.h - 16 }, theme.text)
  widgets.button(
    app,
    { x = row.x + row.w - 96, y = row.y, w = 58, h = row.h },
    { label = "Save", action = "save", primary = true }
  )
  widgets.button(
    app,
    { x = row.x + row.w - 32, y = row.y, w = 32, h = row.h },
    { label = "×", action = "back" }
  )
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
  drawTabs(canvas, state, { x = x, y = 56, w = width, h = 28 })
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
  local drawFoot = state.naming and drawNaming or drawButtons
  drawFoot(app, buttons)
end

return panel
