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
---@param top number
---@param width number
---@return number bottom
local function drawProblem(canvas, text, top, width)
  local style = { size = 14, fit = width - 40 }
  local lines = widgets.wrap(canvas, text, style.fit, style)
  local area = { x = 14, y = top, w = width, h = 46 + 20 * #lines }
  canvas:box(area, 10, widgets.blend(theme.background, theme.warning, 0.16), 0.97)
  canvas:box({ x = area.x + 8, y = area.y + 10, w = 3, h = area.h - 20 }, 1.5, theme.warning)
  local heading = "Not reloaded. Nothing is lost: mend this and save again."
  canvas:text(heading, area.x + 22, area.y + 20, { size = 13, bold = true, colour = theme.warning })
  widgets.lines(canvas, lines, area.x + 22, area.y + 43, style)
  return area.y + area.h
end

---Errors go at the top left, clear of the headline, the house and the opponent's thinking.
---@param app App
---@param area Rect
function problems.draw(app, area)
  local canvas, top, width = app.canvas, area.y + 60, math.max(area.w - area.h - 28, 440)
  for _, source in ipairs(SOURCES) do
    if app.problems[source] then top = drawProblem(canvas, app.problems[source], top, width) + 8 end
  end
  if app.news then
    widgets.pill(
      canvas,
      { { app.news.text, colour = theme.accent } },
      { x = area.x, y = area.y + area.h - 64, w = area.w, h = 50 }
    )
  end
end

return problems
