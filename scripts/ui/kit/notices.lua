-- Messages over every screen: errors that stay until mended, and news that passes.
local errors = require("base.errors")
local files = require("base.files")
local platform = require("base.platform")
local rect = require("ui.kit.layout").rect
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local notices = {}

local NEWS_SECONDS, WARNING_SECONDS = 2, 10
local NOT_RELOADED = "Not reloaded. Nothing is lost: mend this and save again."

---@alias Notice { heading?: string, text: string, expires?: number }

---@class Notices
---@field problems table<string, Notice> by what is at fault, such as "ice"
---@field news? Notice
---@field warning? Notice

---Tells of a problem where a modder will look: in the terminal, or in the page's editor.
---@param problem Problem
function notices.log(problem)
  if platform.page then return platform.page.mark(problem) end
  io.stderr:write("hogline: ", files.readable(problem), "\n")
end

---@param ui Ui
---@param source string
---@param problem Problem
---@param heading? string
---@param passes? boolean the game does without what is at fault, so the message need not stay
function notices.report(ui, source, problem, heading, passes)
  local text = files.readable(problem)
  local shown = ui.notices.problems
  if not shown[source] or shown[source].text ~= text then notices.log(problem) end
  local expires = passes and ui.clock + WARNING_SECONDS or nil
  shown[source] = { heading = heading or NOT_RELOADED, text = text, expires = expires }
  ui.notices.news = nil
  ui.stale = true
end

---@param ui Ui
---@param text string
---@param seconds? number
function notices.announce(ui, text, seconds)
  ui.notices.news = { text = text, expires = ui.clock + (seconds or NEWS_SECONDS) }
  ui.stale = true
end

---@param ui Ui
---@param source string
---@param news? string
function notices.clear(ui, source, news)
  ui.notices.problems[source], ui.stale = nil, true
  if news then notices.announce(ui, news) end
end

---Something that the game can do without.
---@param ui Ui
---@param heading string
---@param problem Problem
function notices.warn(ui, heading, problem)
  local text = files.readable(problem)
  io.stderr:write(("hogline: %s. %s\n"):format(text:gsub("%.$", ""), heading))
  ui.notices.warning, ui.stale =
    { heading = heading, text = text, expires = ui.clock + WARNING_SECONDS }, true
end

---Does some work, and warns if it fails.
---@generic T
---@param ui Ui
---@param heading string
---@param work fun(...): T?
---@param ... unknown
---@return T? result
---@return Problem?
function notices.attempt(ui, heading, work, ...)
  local result, problem = errors.try(work, ...)
  if problem then notices.warn(ui, heading, problem) end
  return result, problem
end

---@param ui Ui
function notices.update(ui)
  for source, notice in pairs(ui.notices.problems) do
    if notice.expires and ui.clock >= notice.expires then notices.clear(ui, source) end
  end
  for _, passing in ipairs({ "news", "warning" }) do
    if ui.notices[passing] and ui.clock >= ui.notices[passing].expires then
      ui.notices[passing], ui.stale = nil, true
    end
  end
end

---@param canvas Canvas
---@param notice Notice
---@param place Rect at its foot, which is moved up past it
local function drawProblem(canvas, notice, place)
  local style = { size = 14, fit = place.w - 40 }
  local lines = widgets.wrap(canvas, notice.text, style)
  local height = 46 + 20 * #lines
  local x = place.x
  local y = math.max(place.y - height, 0)
  local fill = widgets.blend(theme.background, theme.warning, 0.16)
  canvas:box(rect(x, y, place.w, height), 10, fill, 0.97)
  canvas:box(rect(x + 8, y + 10, 3, height - 20), 1.5, theme.warning)
  local heading = { size = 13, bold = true, colour = theme.warning, fit = style.fit }
  widgets.fitted(canvas, notice.heading, x + 22, y + 20, heading)
  widgets.lines(canvas, lines, x + 22, y + 43, style)
  place.y = y - 8
end

---Errors go at the foot of the area and to its left, which is furthest from the house.
---@param ui Ui
---@param area Rect
function notices.draw(ui, area)
  local self = ui.notices
  local width = math.min(math.max(area.w - area.h - 28, 440), area.w - 28)
  local place = rect(area.x + 14, area.y + area.h - 8, width, 0)
  -- Both teams may be playing from one file.
  local drawn = {}
  for _, source in ipairs(tables.keys(self.problems)) do
    local notice = self.problems[source]
    if not drawn[notice.text] then drawProblem(ui.canvas, notice, place) end
    drawn[notice.text] = true
  end
  if self.warning then drawProblem(ui.canvas, self.warning, place) end
  local foot = rect(area.x, 0, area.w, place.y - 72)
  if self.news then widgets.pill(ui.canvas, { { self.news.text, colour = theme.accent } }, foot) end
end

return notices
