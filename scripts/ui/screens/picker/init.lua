-- A list to choose from: recorded games, or drills and saved positions.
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
local platform = require("base.platform")
local position = require("store.position")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

---@class PickerScreen: Screen
local screen = { isDialog = true }

local WIDTH, HEADING, ROW, MOST_ROWS, LINE = 560, 60, 58, 9, 18
-- Left and right move by this many.
local LEAPS = { left = -MOST_ROWS, right = MOST_ROWS }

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
---@field selected integer
---@field menuScroll Scroll

---@return Pick[] the user's own, and then the many drills
local function positions()
  local own = {}
  local drills = {}
  for _, entry in ipairs(library.list("position")) do
    table.insert(entry.bundled and drills or own, entry)
  end
  return table.move(drills, 1, #drills, #own + 1, own)
end

---@type table<string, { title: string, empty: string, list: (fun(): Pick[]), describe: fun(entry: Pick), open: fun(ui: Ui, entry: Pick) }>
local KINDS = {
  games = {
    title = "Games",
    empty = "Every game that you play, watch or chart will be here.",
    list = archive.list,
    describe = function(entry)
      local match = archive.open(entry.path)
      local time = os.date("%d %b %Y, %H:%M", math.floor(entry.time))
      entry.label = commentary.summary(match)
      entry.aside = ("%s · %s"):format(match.date or time, match.mode.title or match.modeFile.name)
      if match.isChart then entry.aside = entry.aside .. " chart" end
      entry.note = not platform.page and files.shorten(entry.path) or nil
    end,
    open = function(ui, entry)
      local match, note = archive.open(entry.path)
      if match.isChart and not match.plays[1] then
        return navigation.go(ui, "charting", entry.path)
      end
      navigation.go(ui, "replay", match)
      if note then notices.announce(ui, note) end
    end,
  },
  positions = {
    title = "Drills and positions",
    empty = "",
    list = positions,
    describe = function(entry)
      local read = position.read(entry.path, {})
      entry.label = entry.bundled and read.title or entry.name
      entry.aside = entry.bundled and "Drill" or "Yours"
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
  local self = { ui = services.ui, kind = kind, entries = KINDS[kind].list(), selected = 1 }
  self.menuScroll = scroll.new()
  return self
end

---@param self Picker
function screen.handle(self, action)
  if action.down and action.name == "back" then return navigation.go(self.ui, "back") end
  if #self.entries == 0 then return end
  if action.down and LEAPS[action.name] then
    self.selected = clamp(self.selected + LEAPS[action.name], 1, #self.entries)
    return
  end
  local items = {}
  for i, entry in ipairs(self.entries) do
    items[i] =
      { label = entry.name, act = menu.attempt(entry, KINDS[self.kind].open, self.ui, entry) }
  end
  menu.handle(self.ui, self, items, action)
end

---Only the rows on show are read, however many files there are.
---@param self Picker
---@param index integer
---@return Pick
local function described(self, index)
  local entry = self.entries[index]
  if not (entry.label or entry.problem) then
    menu.attempt(entry, KINDS[self.kind].describe, entry)()
  end
  return entry
end

---@param self Picker
---@param index integer
---@param row Rect
local function drawRow(self, index, row)
  local canvas = self.ui.canvas
  local entry = described(self, index)
  local isSelected = index == self.selected
  local label = { size = 15, bold = true, fit = row.w - 28 }
  local faint =
    { size = 13, colour = entry.problem and theme.warning or theme.muted, fit = label.fit }
  if isSelected then
    label.colour = theme.background
    faint.colour = theme.background
  end
  canvas:box(row, 12, isSelected and theme.accent or theme.raised, isSelected and 1 or 0.4)
  widgets.fitted(canvas, entry.label or entry.path:match("[^/]*$"), row.x + 14, row.y + 18, label)
  canvas:text(
    entry.problem and "Cannot be opened" or entry.aside or "",
    row.x + 14,
    row.y + 37,
    faint
  )
  canvas:hotspot(row, "menu", index)
end

---@param self Picker
---@param list Rect
local function drawList(self, list)
  local function rowAt(top, index)
    return rect(list.x + 12, top + (index - 1) * ROW, list.w - 24, ROW - 4)
  end
  local view = self.menuScroll
  if self.ui.input.device ~= "mouse" and view.height > 0 then
    scroll.reveal(view, self.selected, rowAt(list.y - view.offset, self.selected))
  end
  scroll.draw(self.ui.canvas, view, list, function(top)
    local last = math.min(math.ceil((view.offset + list.h) / ROW), #self.entries)
    for index = math.floor(view.offset / ROW) + 1, last do
      drawRow(self, index, rowAt(top, index))
    end
    return top + #self.entries * ROW
  end)
end

---@param self Picker
function screen.draw(self)
  local canvas = self.ui.canvas
  local kind = KINDS[self.kind]
  local entry = self.entries[1] and described(self, self.selected) or { note = kind.empty }
  local rows = math.min(#self.entries, MOST_ROWS)
  local area = layout.centred(canvas, WIDTH, HEADING + rows * ROW + 3 * LINE + 16)
  local style =
    { size = 13, colour = entry.problem and theme.warning or theme.muted, fit = area.w - 40 }
  local lines = widgets.wrap(canvas, entry.problem or entry.note or "", style)
  local foot = math.max(#lines, 2) * LINE + 16
  area.h = math.min(math.max(area.h, HEADING + rows * ROW + foot), canvas.h - 8 - area.y)
  local list = rect(area.x, area.y + HEADING, area.w, math.min(rows * ROW, area.h - HEADING - foot))
  widgets.card(canvas, area)
  buttons.heading(self.ui, kind.title, area)
  drawList(self, list)
  widgets.lines(canvas, lines, area.x + 20, list.y + list.h + 16, style)
end

return screen
