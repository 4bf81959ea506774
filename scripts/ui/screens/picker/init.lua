-- A list to choose from, a page at a time: recorded games, or drills and saved positions.
local archive = require("store.archive")
local buttons = require("ui.kit.buttons")
local clamp = require("base.numbers").clamp
local commentary = require("text.commentary")

local files = require("base.files")
local games = require("ui.games")
local layout = require("ui.kit.layout")
local library = require("base.library")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local position = require("store.position")
local rect = require("ui.kit.layout").rect
local tables = require("base.tables")
local widgets = require("ui.kit.widgets")

---@class PickerScreen: Screen
local screen = { isDialog = true }

local ROWS, ROW, WIDTH = 12, 38, 680
local PAGE_STEPS = { left = -1, right = 1 }

---@class Pick: Entry
---@field time? number
---@field label? string this and the rest are filled in when it is first shown
---@field aside? string
---@field note? string
---@field problem? string

---@class Picker
---@field ui Ui
---@field kind "games"|"unfinished"|"positions"
---@field entries Pick[]
---@field page integer from 0
---@field selected integer on this page

---@type table<string, { title: string, empty: string, list: (fun(): Pick[]), describe: fun(entry: Pick), open: fun(ui: Ui, entry: Pick) }>
local KINDS = {
  games = {
    title = "Replays",
    empty = "Every game that you play or watch will be here.",
    list = archive.list,
    describe = function(entry)
      local match = archive.open(entry.path)
      entry.label, entry.aside =
        commentary.summary(match), tostring(os.date("%d %b %Y, %H:%M", math.floor(entry.time)))
      local mode = match.mode.title or match.modeFile.name
      entry.note = ("%s. %s"):format(mode, files.shorten(entry.path))
    end,
    open = function(ui, entry)
      local match, note = archive.open(entry.path)
      navigation.go(ui, "replay", match)
      if note then notices.announce(ui, note) end
    end,
  },
  positions = {
    title = "Drills and positions",
    empty = "",
    list = function() return library.list("position") end,
    describe = function(entry)
      local read = position.read(entry.path, {})
      entry.label, entry.aside =
        entry.bundled and read.title or entry.name, entry.bundled and "Drill" or "Yours"
      entry.note = read.description or files.shorten(entry.path)
    end,
    open = function(ui, entry)
      navigation.go(ui, "practice", (position.read(entry.path, {})), entry)
    end,
  },
}
KINDS.unfinished = tables.copy(KINDS.games, {
  title = "Unfinished games",
  list = archive.unfinished,
  open = function(ui, entry) games.continue(ui, archive.reopen(entry.path)) end,
})

---@return Picker
function screen.open(services, kind)
  return { ui = services.ui, kind = kind, entries = KINDS[kind].list(), page = 0, selected = 1 }
end

---Only the page on show is read, however many files there are.
---@param self Picker
---@return MenuItem[]
local function items(self)
  local list = {}
  for i = self.page * ROWS + 1, math.min((self.page + 1) * ROWS, #self.entries) do
    local entry, kind = self.entries[i], KINDS[self.kind]
    if not (entry.label or entry.problem) then menu.attempt(entry, kind.describe, entry)() end
    list[#list + 1] = {
      label = entry.label or entry.path:match("[^/]*$"),
      aside = entry.problem and "Cannot be opened" or entry.aside,
      act = menu.attempt(entry, kind.open, self.ui, entry),
    }
  end
  return list
end

---@param self Picker
---@return integer
local function pages(self) return math.max(math.ceil(#self.entries / ROWS), 1) end

---@param self Picker
function screen.handle(self, action)
  local name = action.name
  local step = action.down and PAGE_STEPS[name]
  if name == "wheel" and action.value ~= 0 then step = action.value > 0 and -1 or 1 end
  if action.down and name == "back" then
    navigation.go(self.ui, "back")
  elseif step then
    self.page = clamp(self.page + step, 0, pages(self) - 1)
    self.selected = clamp(self.selected, 1, #items(self))
  elseif #self.entries > 0 then
    menu.handle(self.ui, self, items(self), action)
  end
end

---@param self Picker
---@param right number
---@param y number
local function drawPager(self, right, y)
  local place = ("%d of %d"):format(self.page + 1, pages(self))
  local earlier = { label = "←", action = "left", disabled = self.page == 0 }
  local later = { label = "→", action = "right", disabled = self.page == pages(self) - 1 }
  widgets.note(self.ui.canvas, place, right - 80, y + 16, 13, "centre")
  buttons.draw(self.ui, rect(right - 160, y, 36, 32), earlier)
  buttons.draw(self.ui, rect(right - 36, y, 36, 32), later)
end

---@param self Picker
function screen.draw(self)
  local canvas, kind, rows = self.ui.canvas, KINDS[self.kind], math.min(#self.entries, ROWS)
  local area, list =
    layout.centred(canvas, WIDTH, (canvas.isTall and 210 or 160) + rows * ROW), items(self)
  local inset = canvas.isTall and 8 or 24
  local right, entry =
    area.x + area.w - 24, self.entries[self.page * ROWS + self.selected] or { note = kind.empty }
  widgets.card(canvas, area)
  widgets.heading(canvas, kind.title, area.x + inset + 16, area.y + 42)
  local close = { label = "Close", action = "back" }
  buttons.draw(self.ui, rect(right - 72, area.y + 26, 72, 32), close)
  if pages(self) > 1 and canvas.isTall then
    drawPager(self, right, area.y + area.h - 44)
  elseif pages(self) > 1 then
    drawPager(self, right - 96, area.y + 26)
  end
  menu.draw(canvas, self, list, rect(area.x + inset, area.y + 76, area.w - 2 * inset, 0), ROW)
  local foot = rect(area.x + inset + 16, area.y + 96 + rows * ROW, area.w - 2 * inset - 32, 0)
  widgets.paragraph(canvas, entry.problem or entry.note or "", foot, 13, entry.problem ~= nil)
end

return screen
