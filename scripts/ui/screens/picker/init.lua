-- A list to choose from, a page at a time: recorded games, or drills and saved positions.
local archive = require("store.archive")
local board = require("ui.screens.practice.board")
local commentary = require("text.commentary")
local files = require("base.files")
local layout = require("ui.kit.layout")
local library = require("store.library")
local menu = require("ui.kit.menu")
local position = require("store.position")
local replay = require("ui.screens.replay.playback")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local picker = {}

local ROWS, ROW, WIDTH = 12, 38, 680

---@class Picker
---@field name "picker"
---@field kind "games"|"positions"
---@field entries { path: string, time?: number, label?: string, aside?: string, note?: string, problem?: string }[]
---@field page integer from 0
---@field selected integer on this page

local KINDS = {
  games = {
    title = "Replays",
    empty = "Every game that you play or watch will be here.",
    list = archive.list,
  },
  positions = {
    title = "Drills and positions",
    empty = "",
    list = function() return library.list("position") end,
  },
}

---@param entry table
function KINDS.games.describe(entry)
  local match = archive.open(entry.path)
  entry.label, entry.aside =
    commentary.summary(match), os.date("%d %b %Y, %H:%M", math.floor(entry.time))
  entry.note = ("%s. %s"):format(match.mode.title or match.modeFile.name, files.shorten(entry.path))
end

---@param app App
---@param path string
function KINDS.games.open(app, path) replay.open(app, (archive.open(path))) end

---@param entry table
function KINDS.positions.describe(entry)
  local read = position.read(entry.path, {})
  entry.label, entry.aside =
    entry.bundled and read.title or entry.name, entry.bundled and "Drill" or "Yours"
  entry.note = read.description or files.shorten(entry.path)
end

---@param app App
---@param path string
function KINDS.positions.open(app, path) board.openFile(app, path) end

---@param app App
---@param kind "games"|"positions"
function picker.open(app, kind)
  app.overlay =
    { name = "picker", kind = kind, entries = KINDS[kind].list(), page = 0, selected = 1 }
end

---@param entry table
---@param run function
---@param ... any
local function attempt(entry, run, ...)
  local ok, problem = pcall(run, ...)
  entry.problem = not ok and files.shorten(tostring(problem)) or nil
end

---Only the page on show is read, however many files there are.
---@param app App
---@return MenuItem[]
local function items(app)
  local self = app.overlay --[[@as Picker]]
  local list = {}
  for i = self.page * ROWS + 1, math.min((self.page + 1) * ROWS, #self.entries) do
    local entry, kind = self.entries[i], KINDS[self.kind]
    if not (entry.label or entry.problem) then attempt(entry, kind.describe, entry) end
    list[#list + 1] = {
      label = entry.label or entry.path:match("[^/]*$"),
      aside = entry.problem and "Cannot be opened" or entry.aside,
      act = function() attempt(entry, kind.open, app, entry.path) end,
    }
  end
  return list
end

---@param self Picker
---@return integer
local function pages(self) return math.max(math.ceil(#self.entries / ROWS), 1) end

---@param app App
---@param action Action
function picker.handle(app, action)
  local self = app.overlay --[[@as Picker]]
  local name = action.name
  local step = action.down and (name == "left" and -1 or name == "right" and 1)
    or name == "wheel" and action.value ~= 0 and (action.value > 0 and -1 or 1)
  if action.down and name == "back" then
    app.overlay = nil
  elseif step then
    self.page = math.max(0, math.min(self.page + step, pages(self) - 1))
    self.selected = math.max(math.min(self.selected, #items(app)), 1)
  elseif #self.entries > 0 then
    menu.handle(app, self, items(app), action)
  end
end

---@param app App
---@param right number
---@param y number
local function drawPager(app, right, y)
  local self = app.overlay --[[@as Picker]]
  app.canvas:text(
    ("%d of %d"):format(self.page + 1, pages(self)),
    right - 80,
    y + 16,
    { size = 13, colour = theme.muted, align = "centre" }
  )
  widgets.button(
    app,
    { x = right - 160, y = y, w = 36, h = 32 },
    { label = "←", action = "left", disabled = self.page == 0 }
  )
  widgets.button(
    app,
    { x = right - 36, y = y, w = 36, h = 32 },
    { label = "→", action = "right", disabled = self.page == pages(self) - 1 }
  )
end

---@param app App
function picker.draw(app)
  local canvas, self = app.canvas, app.overlay --[[@as Picker]]
  local kind, rows = KINDS[self.kind], math.min(#self.entries, ROWS)
  local area = layout.centred({ x = 0, y = 0, w = canvas.w, h = canvas.h }, WIDTH, 160 + rows * ROW)
  local right, entry =
    area.x + area.w - 24, self.entries[self.page * ROWS + self.selected] or { note = kind.empty }
  widgets.card(canvas, area)
  canvas:text(kind.title, area.x + 40, area.y + 42, { size = 22, bold = true })
  widgets.button(
    app,
    { x = right - 72, y = area.y + 26, w = 72, h = 32 },
    { label = "Close", action = "back" }
  )
  if pages(self) > 1 then drawPager(app, right - 96, area.y + 26) end
  menu.draw(
    canvas,
    self,
    items(app),
    { x = area.x + 24, y = area.y + 76, w = area.w - 48, row = ROW }
  )
  widgets.paragraph(
    canvas,
    entry.problem or entry.note or "",
    area.x + 40,
    area.y + 96 + rows * ROW,
    { size = 13, colour = entry.problem and theme.warning or theme.muted, fit = area.w - 80 }
  )
end

return picker
