-- Messages over every screen: errors that stay until mended, and good news that passes.
local files = require("game.files")
local process = require("game.process")
local theme = require("ui.theme")
local widgets = require("ui.widgets")

local problems = {}

local NEWS_SECONDS = 2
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

---@param app App
function problems.update(app)
  if app.news and app.clock >= app.news.expires then
    app.news, app.stale = nil, true
  end
end

---@param canvas Canvas
---@param text string
---@param bottom number
---@param width number
---@return number top
local function drawProblem(canvas, text, bottom, width)
  local style = { size = 14, fit = width - 72 }
  local lines = widgets.wrap(canvas, text, style.fit, style)
  local area = { x = 16, y = bottom - 46 - 20 * #lines, w = width - 32, h = 46 + 20 * #lines }
  canvas:box(area, 10, widgets.blend(theme.background, theme.warning, 0.16), 0.97)
  canvas:box({ x = area.x + 8, y = area.y + 10, w = 3, h = area.h - 20 }, 1.5, theme.warning)
  local heading = "Not reloaded. Nothing is lost: mend this and save again."
  canvas:text(heading, area.x + 22, area.y + 20, { size = 13, bold = true, colour = theme.warning })
  widgets.lines(canvas, lines, area.x + 22, area.y + 43, style)
  return area.y
end

---@param app App
---@param area Rect at whose foot they go
function problems.draw(app, area)
  local canvas, bottom = app.canvas, area.y + area.h - 14
  for _, source in ipairs(SOURCES) do
    if app.problems[source] then
      bottom = drawProblem(canvas, app.problems[source], bottom, area.w) - 8
    end
  end
  if app.news then
    widgets.pill(
      canvas,
      { { app.news.text, colour = theme.accent } },
      { x = area.x, y = bottom - 50, w = area.w, h = 50 }
    )
  end
end

return problems
