-- Draws the tuning panel: its tabs, a list that scrolls, and at its foot what a slider does and the buttons.
local buttons = require("ui.kit.buttons")
local clamp = require("base.numbers").clamp
local input = require("ui.kit.input")
local naming = require("ui.kit.naming")
local plot = require("ui.tuning.plot")
local rect = require("ui.kit.layout").rect
local roster = require("players.roster")
local rows = require("ui.tuning.rows")
local scroll = require("ui.kit.scroll")
local slider = require("ui.tuning.slider")
local strings = require("base.strings")
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")
local widgets = require("ui.kit.widgets")

local panel = {}

panel.BUTTONS = { "save", "undo", "reset" }

local ROW = widgets.TARGET
local MARGIN, GRIP, BAR, LINE, PLOT = 12, 14, 52, 17, 176
-- The heights of a panel that has room for a title, and for its explanation as well as its buttons.
local TITLED, EXPLAINED = 600, 320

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

---@param row Rect a slider's hotspot
---@return Rect
function panel.track(row) return rect(row.x + GRIP, row.y + 29, row.w - 2 * GRIP, 5) end

---@param canvas Canvas
---@param self Tuning
---@param knob Knob
---@param track Rect
local function drawTrack(canvas, self, knob, track)
  local saved = slider.saved(knob, self)
  local function xOf(value)
    if knob.choices then return value == knob.choices[1] and track.x or track.x + track.w end
    return track.x + track.w * clamp(slider.position(knob, saved, value), 0, 1)
  end
  local x = xOf(rows.value(knob, self.knobs) or saved)
  local y = track.y + track.h / 2
  canvas:box(track, 2.5, theme.highlight)
  if x - track.x > 2 then
    canvas:box(rect(track.x, track.y, x - track.x, track.h), 2.5, theme.accent)
  end
  canvas:box(rect(xOf(saved) - 1, y - 6, 2, 12), 1, theme.muted)
  canvas:disc(x, y, 9.5, theme.text)
end

---@param canvas Canvas
---@param self Tuning
---@param index integer
---@param row Rect
local function drawKnob(canvas, self, index, row)
  local knob = assert(rows.at(self, index))
  local track = panel.track(row)
  local y = row.y + 12
  local isChanged = rows.value(knob, self.knobs) ~= (knob.default or rows.value(knob, self.saved))
  if index == self.selected then canvas:box(row, 10, theme.raised, 0.7) end
  local figure = { size = 13, bold = true, align = "right" }
  figure.colour = isChanged and theme.yellow or theme.accent
  local indent = knob.team and 16 or 0
  local room = track.w - indent - canvas:measure(slider.reading(knob, self.knobs), figure) - 8
  if knob.team then widgets.teamMark(canvas, knob.team, track.x + 5, y, 5) end
  canvas:text(knob.label, track.x + indent, y, { size = 14, fit = room })
  canvas:text(slider.reading(knob, self.knobs), track.x + track.w, y, figure)
  drawTrack(canvas, self, knob, track)
  canvas:hotspot(row, "slider", index)
end

---Says how to name each opponent as it now is, since the sliders write to no file.
---@param self Tuning
---@param area Rect whose height is not used
---@return number how far down it got
local function drawStyles(self, area)
  local canvas = self.ui.canvas
  local style = { size = 12, fit = area.w }
  local y = area.y
  local told = {}
  for _, row in ipairs(self.styles) do
    if row.player.knobs and not told[row.player] then
      if not next(told) then widgets.caption(canvas, "ON THE COMMAND LINE", area.x, y) end
      local lines = widgets.wrap(canvas, roster.label(row.player), style)
      widgets.lines(canvas, lines, area.x, y + 20, style)
      y = y + 4 + LINE * #lines
      told[row.player] = true
    end
  end
  return y + 12
end

---The keys keep their slider in view, and past the last one the plot.
---A finger is shown the top of a page, or as far down as Curl.
---@param self Tuning
---@param page SliderPage
---@param area Rect of the list
local function reveal(self, page, area)
  local list = self.scroll
  local isKeyed = self.ui.input.device ~= "mouse"
  local index = page.first == 1 and rows.CURL or page.first
  if isKeyed then index = math.min(self.selected, page.last) end
  if not isKeyed and self.shownPage == page.first then return end
  if self.shownPage ~= page.first then
    list.offset = 0
    list.shown = nil
  end
  self.shownPage = page.first
  list.area = area
  list.height = math.max(list.height, ROW * (page.last - page.first + 1))
  if self.selected > page.last and isKeyed then return scroll.move(list, list.height) end
  scroll.reveal(
    list,
    index,
    rect(area.x, area.y + ROW * (index - page.first) - list.offset, 0, ROW)
  )
end

---@param self Tuning
---@param area Rect
local function drawList(self, area)
  local canvas = self.ui.canvas
  local page = rows.pages(self)[panel.pageOf(self)]
  local function draw(top)
    local y = top
    for index = page.first, page.last do
      local row = rect(area.x + 8, y, area.w - 18, ROW)
      drawKnob(canvas, self, index, row)
      y = y + ROW
    end
    local below = rect(area.x + 8 + GRIP, y + 20, area.w - 18 - 2 * GRIP, PLOT - 20)
    if panel.showsStyles(self) then return drawStyles(self, below) end
    plot.draw(canvas, self, below)
    return y + PLOT
  end
  reveal(self, page, area)
  scroll.draw(canvas, self.scroll, area, draw)
end

---@param self Tuning
---@return string
local function explanation(self)
  local knob = rows.at(self, self.selected)
  if self.refusal then return self.refusal end
  if self.naming then return "Type a name for this ice, and save it." end
  if not knob then return "" end
  if knob.player then return knob.help or "It plays this way from its next call." end
  if knob.figure then return knob.help end
  return ("%s (%s)"):format(knob.help, knob.name)
end

---@param self Tuning
---@param area Rect
---@param foot number
---@param least number the height that it takes, however little it says
---@return number its top
local function drawExplanation(self, area, foot, least)
  local canvas = self.ui.canvas
  local style = { size = 12, colour = self.refusal and theme.warning or theme.muted }
  style.fit = area.w - 2 * MARGIN - 8
  local lines = widgets.wrap(canvas, explanation(self), style)
  local height = math.max(LINE * #lines + 6, least)
  widgets.lines(
    canvas,
    lines,
    area.x + MARGIN + 4,
    foot - (height + LINE * (#lines - 1)) / 2,
    style
  )
  return foot - height
end

---@param self Tuning
---@param row Rect
local function drawButtons(self, row)
  if panel.showsStyles(self) then
    local reset = { label = "Reset", action = "reset", disabled = true }
    for _, style in ipairs(self.styles) do
      if style.player.knobs then reset.disabled = false end
    end
    return buttons.draw(self.ui, row, reset)
  end
  local disabled = { undo = #self.history == 0, reset = not tuning.isUnsaved(self) }
  local list = {}
  for i, name in ipairs(panel.BUTTONS) do
    list[i] = { label = strings.capitalised(name), action = name, disabled = disabled[name] }
    list[i].selected = self.selected == rows.count(self) + i
  end
  buttons.row(self.ui, row, list)
end

---@param self Tuning
---@return boolean whether a slider is being worked, or has something to say
local function isAdjusting(self)
  local held = self.ui.input
  if held.device ~= "mouse" then return rows.at(self, self.selected) ~= nil end
  return self.refusal ~= nil or input.holding(held, "slider") ~= nil
end

---In a small drawer the explanation and the buttons take turns.
---@param self Tuning
---@param area Rect
---@return number its top
local function drawFoot(self, area)
  local foot = area.y + area.h
  local hasBoth = area.h >= EXPLAINED
  if not hasBoth and isAdjusting(self) then
    self.ui.canvas:hotspot(rect(area.x, foot - BAR, area.w, BAR), "dismiss")
    return drawExplanation(self, area, foot, BAR)
  end
  drawButtons(self, rect(area.x + MARGIN, foot - BAR + 2, area.w - 2 * MARGIN, ROW))
  if not hasBoth then return foot - BAR end
  return drawExplanation(self, area, foot - BAR, 2 * LINE + 6)
end

---@param self Tuning
---@param area Rect
---@return number how far down it got
local function drawHead(self, area)
  local tabs = rect(area.x + MARGIN, area.y + 5, area.w - 2 * MARGIN, ROW)
  if area.h >= TITLED then
    local title = panel.showsStyles(self) and "Tune the opponent" or "Tune the ice"
    buttons.heading(self.ui, title, area, "tune")
    tabs.y = area.y + 60
  else
    tabs.w = tabs.w - ROW - 6
    local close = { icon = "close", action = "tune", look = "chip" }
    buttons.draw(self.ui, rect(tabs.x + tabs.w + 6, tabs.y, ROW, ROW), close)
  end
  buttons.tabs(self.ui.canvas, rows.pages(self), panel.pageOf(self), tabs)
  return tabs.y + ROW + 3
end

---@param self Tuning
---@param area Rect
local function drawNaming(self, area)
  local canvas = self.ui.canvas
  local row = rect(area.x + 16, area.y + 56, area.w - 32, ROW)
  widgets.heading(canvas, "Save this ice", row.x, area.y + 30, 20)
  naming.draw(self.ui, self.naming, row)
  widgets.paragraph(
    canvas,
    explanation(self),
    rect(row.x, row.y + 64, row.w, 0),
    13,
    self.refusal ~= nil
  )
end

---@param self Tuning
---@param area Rect
function panel.draw(self, area)
  local canvas = self.ui.canvas
  canvas:rect(area, theme.panel)
  canvas:hotspot(area, "nothing")
  if self.naming then return drawNaming(self, area) end
  local top = drawHead(self, area)
  drawList(self, rect(area.x, top, area.w, drawFoot(self, area) - top))
end

return panel
