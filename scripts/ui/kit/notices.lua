-- Messages over every screen: errors that stay until mended, and good news that passes.
local files = require("base.files")
local process = require("players.process")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local problems = {}

local NEWS_SECONDS, WARNING_SECONDS = 2, 10
local SOURCES = { "code", "ice", "mode", "red", "yellow" }

---@param app App
---@param source string one of SOURCES
---@param message any
function problems.report(app, source, message)
  local text = process.tidy(files.shorten(tostring(message)), 600)
  if app.problems[source] ~= text then io.stderr:write("hogline: ", text, "\n") end
  app.problems[source], app.news, app.stale = text, nil, true
end

---@param app App
---@param source string
function problems.clear(app, source)
  app.problems[source], app.stale = nil, true
end

---@param app App
---@param text string
function problems.announce(app, text)
  app.news, app.stale = { text = text, expires = app.clock + NEWS_SECONDS }, true
end

---Something that the game can do without.
---@param app App
---@param heading string
---@param message any
function problems.warn(app, heading, message)
  local text = process.tidy(files.shorten(tostring(message)), 600)
  io.stderr:write(("hogline: %s. %s\n"):format(text, heading))
  app.warning, app.stale =
    { heading = heading, text = text, expires = app.clock + WARNING_SECONDS }, true
end

---@param app App
function problems.update(app)
  for _, passing in ipairs({ "news", "warning" }) do
    if app[passing] and app.clock >= app[passing].expires then
      app[passing], app.stale = nil, true
    end
  end
end

---@param canvas Canvas
---@param problem { heading: string, text: string }
---@param place { x: number, y: number, w: number }
---@return number height
local function drawProblem(canvas, problem, place)
  local style = { size = 14, fit = place.w - 40 }
  local lines = widgets.wrap(canvas, problem.text, style.fit, style)
  local area = { x = place.x, y = place.y, w = place.w, h = 46 + 20 * #lines }
  canvas:box(area, 10, widgets.blend(theme.background, theme.warning, 0.16), 0.97)
  canvas:box({ x = area.x + 8, y = area.y + 10, w = 3, h = area.h - 20 }, 1.5, theme.warning)
  canvas:text(
    problem.heading,
    area.x + 22,
    area.y + 20,
    { size = 13, bold = true, colour = theme.warning }
  )
  widgets.lines(canvas, lines, area.x + 22, area.y + 43, style)
  return area.h
end

---Errors go at the top left, clear of the headline, the house and the opponent's thinking.
---@param app App
---@param area Rect
function problems.draw(app, area)
  local canvas = app.canvas
  local place = { x = area.x + 14, y = area.y + 60, w = math.max(area.w - area.h - 28, 440) }
  for _, source in ipairs(SOURCES) do
    local problem = {
      heading = "Not reloaded. Nothing is lost: mend this and save again.",
      text = app.problems[source],
    }
    if problem.text then place.y = place.y + drawProblem(canvas, problem, place) + 8 end
  end
  if app.warning then drawProblem(canvas, app.warning, place) end
  if app.news then
    widgets.pill(
      canvas,
      { { app.news.text, colour = theme.accent } },
      { x = area.x, y = area.y + area.h - 64, w = area.w, h = 50 }
    )
  end
end

return problems
