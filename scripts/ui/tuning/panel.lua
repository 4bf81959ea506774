-- Draws the tuning panel.
local buttons = require("ui.kit.buttons")
local clamp = require("base.numbers").clamp
local naming = require("ui.kit.naming")
local plot = require("ui.tuning.plot")
local roster = require("players.roster")
local rect = require("ui.kit.layout").rect
local rows = require("ui.tuning.rows")
local scroll = require("ui.kit.scroll")
local slider = require("ui.tuning.slider")
local strings = require("base.strings")
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")
local widgets = require("ui.kit.widgets")

local panel = {}

panel.BUTTONS = { "save", "undo", "reset" }

local MARGIN, ROW, GRIP, LEAST_HEIGHT = 24, 44, 12, 720
-- Sliders that fit in that height. A page with more is taller, and scrolls.
local ROWS = 7

---@param self Tuning
---@return integer
function panel.pageOf(self)
  for number, page in ipairs(rows.pages(self)) do
    if self.selected <= page.last then return number end
  end
  return 1
end

---@param self Tuning
---@return boolean
function panel.showsStyles(self) return panel.pageOf(self) > #rows.PAGES end

---@param self Tuning
---@return number the height that the page's sliders need beyond the usual
local function overflow(self)
  local page = rows.pages(self)[panel.pageOf(self)]
  return ROW * math.max(page.last - page.first + 1 - ROWS, 0)
end

---@param row Rect a slider's hotspot
---@return Rect
function panel.track(row) return rect(row.x + GRIP, row.y + 30, row.w - 2 * GRIP, 4) end

---@param canvas Canvas
---@param self Tuning
---@param knob Knob
---@param track Rect
local function drawTrack(canvas, self, knob, track)
  local saved, now = slider.saved(knob, self), rows.value(knob, self.knobs)
  local function xOf(value)
    local position = knob.choices and (value == knob.choices[1] and 0 or 1)
      or slider.position(knob, saved, value)
    return track.x + track.w * clamp(position, 0, 1)
  end
  local x, y = xOf(now or saved), track.y + track.h / 2
  canvas:box(track, 2, theme.highlight)
  if x - track.x > 2 then
    canvas:box(rect(track.x, track.y, x - track.x, track.h), 2, theme.accent)
  end
  canvas:box(rect(xOf(saved) - 1, y - 6, 2, 12), 1, theme.muted)
  canvas:disc(x, y, 7, theme.text)
end

---@param canvas Canvas
---@param self Tuning
---@param index integer
---@param row Rect
local function drawKnob(canvas, self, index, row)
  local knob, track = assert(rows.at(self, index)), panel.track(row)
  local changed = rows.value(knob, self.knobs) ~= (knob.default or rows.value(knob, self.saved))
  if index == self.selected then canvas:box(row, 8, theme.raised, 0.7) end
  local indent = knob.team and 16 or 0
  if knob.team then widgets.teamMark(canvas, knob.team, track.x + 5, row.y + 14, 5) end
  local label = { size = 13, fit = knob.team and track.w - 90 }
  canvas:text(knob.label, track.x + indent, row.y + 14, label)
  local style =
    { size = 13, bold = true, align = "right", colour = changed and theme.yellow or theme.accent }
  canvas:text(slider.reading(knob, self.knobs), track.x + track.w, row.y + 14, style)
  drawTrack(canvas, self, knob, track)
  canvas:hotspot(row, "slider", index)
end

---@param self Tuning
---@return string
local function explanation(self)
  local knob = rows.at(self, self.selected)
  if self.naming then return "Type a name for this ice, and save it." end
  if not knob then return "" end
  if knob.player then return knob.help or "It plays this way from its next call." end
  return knob.figure and knob.help or ("%s (%s)"):format(knob.help, knob.name)
end

---@param canvas Canvas
---@param self Tuning
---@param x number
---@param y number
---@param width number
local function drawExplanation(canvas, self, x, y, width)
  local style = { size = 12, colour = self.refusal and theme.warning or theme.muted, fit = width }
  local lines = widgets.wrap(canvas, self.refusal or explanation(self), style)
  canvas:rect(rect(x, y - 9, width, 17 * #lines + 2), theme.panel)
  widgets.lines(canvas, lines, x, y, style)
end

---@param self Tuning
---@param row Rect
local function drawButtons(self, row)
  local disabled = { undo = #self.history == 0, reset = not tuning.isUnsaved(self) }
  local list = {}
  for i, name in ipairs(panel.BUTTONS) do
    list[i] = { label = strings.capitalised(name), action = name, primary = name == "save" }
    list[i].selected = self.selected == rows.count(self) + i
    list[i].disabled = disabled[name]
  end
  buttons.row(self.ui, row, list)
end

---Says how to name each opponent as it now is, since the sliders write to no file.
---@param self Tuning
---@param area Rect of a row, from which it goes down
local function drawStyles(self, area)
  local canvas, style, y, told = self.ui.canvas, { size = 12, fit = area.w }, area.y, {}
  for _, row in ipairs(self.styles) do
    if row.player.knobs and not told[row.player] then
      if not next(told) then widgets.caption(canvas, "ON THE COMMAND LINE", area.x, y) end
      local lines = widgets.wrap(canvas, roster.label(row.player), style)
      widgets.lines(canvas, lines, area.x, y + 20, style)
      y, told[row.player] = y + 4 + 17 * #lines, true
    end
  end
  local button = { label = "Reset", action = "reset", disabled = not next(told) }
  buttons.draw(self.ui, rect(area.x, y + 26, area.w, area.h), button)
end

---@param self Tuning
---@param area Rect
local function drawContents(self, area)
  local canvas, top, isTall = self.ui.canvas, area.y, self.ui.canvas.isTall
  local x, width, page = area.x + MARGIN, area.w - 2 * MARGIN, rows.pages(self)[panel.pageOf(self)]
  local isStyles = panel.showsStyles(self)
  local name = isStyles and "" or self.file.name .. (tuning.isUnsaved(self) and ", tuned" or "")
  local right = x + width - (isTall and 72 or 0)
  widgets.heading(canvas, isStyles and "Tune the opponent" or "Tune the ice", x, top + 32, 17)
  local faint = { size = 12, colour = theme.muted, align = "right", fit = right - x - 120 }
  canvas:text(name, right, top + 33, faint)
  if isTall then
    buttons.draw(self.ui, rect(right + 12, top + 16, 60, 30), { label = "Done", action = "tune" })
  end
  buttons.tabs(canvas, rows.pages(self), panel.pageOf(self), rect(x, top + 56, width, 28))
  local foot = rect(x, top + area.h - 58, width, 36)
  local selected = foot
  for index = page.first, page.last do
    local row = rect(x - GRIP, top + 92 + (index - page.first) * ROW, width + 2 * GRIP, ROW)
    drawKnob(canvas, self, index, row)
    selected = index == self.selected and row or selected
  end
  scroll.reveal(self.scroll, self.naming or self.selected, self.naming and foot or selected)
  if isStyles then
    local below = top + 108 + #self.styles * ROW
    drawExplanation(canvas, self, x, below, width)
    return drawStyles(self, rect(x, below + 70, width, 36))
  end
  local below = top + 416 + overflow(self)
  plot.draw(canvas, self, rect(x, below + 50, width, math.min(foot.y - below - 58, 260)))
  drawExplanation(canvas, self, x, below, width)
  if self.naming then return naming.draw(self.ui, self.naming, foot) end
  drawButtons(self, foot)
end

---@param self Tuning
---@param area Rect
function panel.draw(self, area)
  local canvas = self.ui.canvas
  local least = LEAST_HEIGHT + overflow(self)
  if panel.showsStyles(self) then least = 360 + #self.styles * (ROW + 6) end
  local height = math.max(area.h, least)
  canvas:rect(area, theme.panel)
  scroll.draw(canvas, self.scroll, area, function(top)
    drawContents(self, rect(area.x, top, area.w, height))
    return top + height
  end)
end

return panel
