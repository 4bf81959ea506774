-- The panel's first page: the stones, the state of the game, and the measure.
local board = require("ui.screens.practice.board")
local buttons = require("ui.kit.buttons")
local camera = require("ui.rink.camera")
local choosing = require("ui.choosing")
local hogline = require("hogline")
local icefiles = require("store.icefiles")
local library = require("base.library")
local measuring = require("ui.game.measuring")
local menu = require("ui.kit.menu")
local modes = require("store.modes")
local notices = require("ui.kit.notices")
local paint = require("ui.rink.paint")
local position = require("store.position")
local projection = require("ui.rink.projection")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local stones = require("ui.rink.stones")
local strings = require("base.strings")
local surface = require("ui.screens.practice.surface")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local setting = { label = "Position" }

local SPARES, MEASURED, MEASURE_ROW = 52, 4, 22
-- Metres. Rivals for shot stone that are nearer than this get a ring each, as a measuring stick would show.
local CLOSE = 0.1

---@param self Board
---@param terms? Terms
local function changeTerms(self, terms)
  if not terms then return end
  tuning.borrow(self.tuning, terms)
  board.change(self, { terms = terms })
end

---@param self Board
---@return MenuItem[]
function setting.items(self)
  local now = self.position
  local function onIce(name)
    local knobs, file = icefiles.chosen({}, name)
    return tables.copy(now.terms, { knobs = knobs, iceFile = file })
  end
  local function changeIce(step)
    local name = tables.cycle(library.names("ice"), self.tuning.file.name, step)
    changeTerms(self, notices.attempt(self.ui, "That ice cannot be used.", onIce, name))
  end
  local function counter(label, field, most, team)
    local value = team and now.score[team] or now[field]
    local function act(step)
      local changed = value + step
      if changed < (team and 0 or 1) or changed > most then return end
      local new = team and tables.copy(now.score, { [team] = changed }) or changed
      board.change(self, { [field] = new }, label)
    end
    return { label = label, value = tostring(value), team = team, act = act }
  end
  local tuned = tuning.isUnsaved(self.tuning) and " (tuned)" or ""
  return {
    choosing.game(self.ui, now.terms, function(terms) changeTerms(self, terms) end),
    { label = "Ice", value = strings.capitalised(self.tuning.file.name) .. tuned, act = changeIce },
    choosing.level(self.ui, now.terms, function(terms) board.change(self, { terms = terms }) end),
    {
      label = "Hammer",
      value = strings.capitalised(now.hammer),
      act = function() board.change(self, { hammer = state.OTHER[now.hammer] }) end,
    },
    counter("Stones left", "toCome", position.mostToCome(now)),
    counter("Ends left", "endsLeft", modes.MOST_ENDS),
    counter("Score", "score", position.MOST_POINTS, "red"),
    counter("Score", "score", position.MOST_POINTS, "yellow"),
  }
end

---@param self Board
---@param row Rect
local function drawSpares(self, row)
  local canvas, hasRoom = self.ui.canvas, surface.hasRoom(self)
  canvas:box(row, 12, theme.background)
  local lens = camera.above(row, 0, row.w / 110)
  for i, team in ipairs(state.TEAMS) do
    local stone = { x = 0.44 * i - 0.17, y = 0, team = team }
    stones.drawBody(canvas, lens, stone, hasRoom and 1 or 0.3)
    if hasRoom then
      canvas:hotspot(rect(projection.point(lens, stone) - 24, row.y, 48, row.h), "spare", team)
    end
  end
  local isKeyed = self.focus and self.ui.input.device ~= "mouse"
  local text = "Drag stones onto the ice, or off it."
  if isKeyed then text = "Choose a stone, to carry it onto the ice." end
  if not hasRoom then text = "The sheet is full. Take a stone off it." end
  widgets.paragraph(canvas, text, rect(row.x + 108, row.y + 18, row.w - 116, 0), 12)
end

---@param canvas Canvas
---@param list hogline.Stone[]
---@param area Rect
---@param dialect Dialect
local function drawMeasure(canvas, list, area, dialect)
  local order, right = hogline.shotOrder(list), area.x + area.w
  widgets.caption(canvas, "MEASURE, FROM THE TEE", area.x, area.y)
  if #order == 0 then widgets.note(canvas, "No stone is in the house.", area.x, area.y + 22, 13) end
  for rank = 1, math.min(#order, MEASURED) do
    local y, distance = area.y + MEASURE_ROW * rank, hogline.distanceFromTee(order[rank])
    widgets.teamMark(canvas, order[rank].team, area.x + 6, y, 5.5)
    widgets.heading(canvas, words.measure(distance, dialect), area.x + 100, y, 13, "right")
    local gap = distance - hogline.distanceFromTee(order[rank - 1] or order[1])
    local note = rank == 1 and "closest" or words.measure(gap, dialect) .. " further"
    widgets.note(canvas, note, right, y, 13, "right")
  end
end

---@param self Board
---@param area Rect whose height is not used
---@return number how far down it got
function setting.draw(self, area)
  local canvas = self.ui.canvas
  local items = setting.items(self)
  local row = rect(area.x, area.y + SPARES + 8, area.w, widgets.TARGET)
  local list = rect(area.x, row.y + row.h + 8, area.w, #items * menu.ROW)
  local measure = rect(area.x + 6, list.y + list.h + 16, area.w - 12, 0)
  drawSpares(self, rect(area.x, area.y, area.w, SPARES))
  buttons.row(self.ui, row, {
    { label = "Open", action = "open", size = 14 },
    { label = "Save", action = "store", size = 14 },
    { label = "Share", action = "picture", size = 14 },
    { label = "Clear", action = "clear", size = 14, disabled = #self.position.stones == 0 },
  })
  menu.draw(canvas, self, items, list)
  drawMeasure(canvas, self.game.match.stones, measure, self.settings)
  -- The keys scroll only as far as something that can have the focus.
  local place = rect(area.x, measure.y - 12, area.w, MEASURED * MEASURE_ROW + 24)
  canvas:hotspot(place, "reading")
  return place.y + place.h + 4
end

---@param canvas Canvas
---@param lens Lens
---@param list hogline.Stone[]
function setting.drawCloseCall(canvas, lens, list)
  for _, stone in ipairs(measuring.rivals(list, CLOSE) or {}) do
    local pen = { width = 1, colour = widgets.blend(theme[stone.team], 0, 0.35) }
    paint.edge(canvas, lens, paint.circle({ x = 0, y = 0 }, measuring.reach(stone)), pen)
  end
end

return setting
