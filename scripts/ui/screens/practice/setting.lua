-- The panel's first page: the stones, the state of the game, and the measure.
local board = require("ui.screens.practice.board")
local camera = require("ui.rink.camera")
local dragging = require("ui.screens.practice.dragging")
local hogline = require("hogline")
local library = require("store.library")
local menu = require("ui.kit.menu")
local modes = require("store.modes")
local position = require("store.position")
local problems = require("ui.kit.notices")
local rules = require("match.state")
local stones = require("ui.rink.stones")
local strokes = require("ui.kit.strokes")
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")
local widgets = require("ui.kit.widgets")

local RADIUS = hogline.SHEET.stoneRadius

local setting = { label = "Position" }

local ROW, MEASURED = 34, 4
-- Metres. Rivals for shot stone that are nearer than this get a ring each, as a measuring stick would show.
local CLOSE = 0.1

---@param app App
---@param step integer
local function changeMode(app, step)
  local now = app.board.position
  local name = menu.cycle(library.names("mode"), now.terms.modeFile.name, step)
  local ok, terms = pcall(position.terms, { mode = name })
  if not ok then return problems.warn(app, "That game cannot be used.", terms) end
  tuning.resume(app, terms)
  board.change(app, { terms = terms })
end

---@param app App
---@return MenuItem[]
function setting.items(app)
  local now = app.board.position
  local function counter(label, value, min, max, changes)
    local function act(step)
      if value + step >= min and value + step <= max then
        board.change(app, changes(value + step), label)
      end
    end
    return { label = label, value = tostring(value), act = act }
  end
  local function points(team)
    local item = counter(
      "Score",
      now.score[team],
      0,
      position.MOST_POINTS,
      function(value) return { score = position.with(now.score, { [team] = value }) } end
    )
    item.team = team
    return item
  end
  return {
    {
      label = "Game",
      value = now.terms.mode.title or now.terms.modeFile.name,
      act = function(step) changeMode(app, step) end,
    },
    {
      label = "Hammer",
      value = now.hammer:gsub("^%l", string.upper),
      act = function() board.change(app, { hammer = rules.OTHER[now.hammer] }) end,
    },
    counter(
      "Stones left",
      now.stonesLeft,
      1,
      position.mostStonesLeft(now),
      function(value) return { stonesLeft = value } end
    ),
    counter(
      "Ends left",
      now.endsLeft,
      1,
      modes.MOST_ENDS,
      function(value) return { endsLeft = value } end
    ),
    points("red"),
    points("yellow"),
  }
end

---@param app App
---@param row Rect
local function drawSpares(app, row)
  local canvas, hasRoom = app.canvas, dragging.hasRoom(app.board)
  canvas:box(row, 8, theme.background)
  local lens = camera.lens({ left = 0, right = row.w / 110 }, row)
  for i, team in ipairs(rules.TEAMS) do
    local stone = { x = 0.38 * i - 0.14, y = 0, team = team }
    stones.drawBody(canvas, lens, stone, hasRoom and 1 or 0.3)
    if hasRoom then
      canvas:hotspot(
        { x = camera.project(lens, stone) - 20, y = row.y, w = 40, h = row.h },
        "spare",
        team
      )
    end
  end
  local text = hasRoom and "Drag stones onto the ice, or off it."
    or "The sheet is full. Drag a stone off it."
  widgets.paragraph(
    canvas,
    text,
    row.x + 100,
    row.y + 18,
    { size = 12, colour = theme.muted, fit = row.w - 112 }
  )
end

---@param canvas Canvas
---@param list hogline.Stone[]
---@param area Rect
local function drawMeasure(canvas, list, area)
  local order, right = hogline.shotOrder(list), area.x + area.w
  widgets.caption(canvas, "MEASURE, FROM THE TEE", area.x, area.y)
  if #order == 0 then
    canvas:text(
      "No stone is in the house.",
      area.x,
      area.y + 22,
      { size = 13, colour = theme.muted }
    )
  end
  for rank = 1, math.min(#order, MEASURED) do
    local y, distance = area.y + 22 * rank, 100 * hogline.distanceFromTee(order[rank])
    widgets.teamMark(canvas, order[rank].team, area.x + 6, y, 5.5)
    canvas:text(
      ("%.1f cm"):format(distance),
      area.x + 90,
      y,
      { size = 13, bold = true, align = "right" }
    )
    local gap = rank > 1
      and ("%.1f cm further"):format(distance - 100 * hogline.distanceFromTee(order[rank - 1]))
    canvas:text(gap or "closest", right, y, { size = 13, colour = theme.muted, align = "right" })
  end
end

---@param app App
---@param area Rect
function setting.draw(app, area)
  local canvas, self, items = app.canvas, app.board, setting.items(app)
  local width, buttons = (area.w - 16) / 3, area.y + 66 + #items * ROW + 4
  drawSpares(app, { x = area.x, y = area.y, w = area.w, h = 52 })
  menu.draw(canvas, self, items, { x = area.x - 16, y = area.y + 62, w = area.w + 32, row = ROW })
  for i, button in ipairs({
    { label = "Open…", action = "open" },
    { label = "Save…", action = "store" },
    { label = "Clear", action = "clear", disabled = #self.position.stones == 0 },
  }) do
    widgets.button(
      app,
      { x = area.x + (i - 1) * (width + 8), y = buttons, w = width, h = 32 },
      button
    )
  end
  drawMeasure(canvas, app.game.match.stones, { x = area.x, y = buttons + 62, w = area.w, h = 0 })
end

---@param canvas Canvas
---@param lens Lens
---@param list hogline.Stone[]
function setting.drawCloseCall(canvas, lens, list)
  local order, _, points = hogline.shotOrder(list), hogline.scoreEnd(list)
  local x, y = camera.project(lens, { x = 0, y = 0 })
  for rank = 1, math.min(math.max(points, 1), #order - 1) do
    local pair = { order[rank], order[rank + 1] }
    local isClose = pair[1].team ~= pair[2].team
      and hogline.distanceFromTee(pair[2]) - hogline.distanceFromTee(pair[1]) < CLOSE
    for _, stone in ipairs(isClose and pair or {}) do
      local radius = math.max(hogline.distanceFromTee(stone) - RADIUS, 0) * lens.scale
      strokes.ring(
        canvas,
        x,
        y,
        radius,
        { width = 1, colour = widgets.blend(theme[stone.team], 0, 0.35) }
      )
    end
  end
end

return setting
