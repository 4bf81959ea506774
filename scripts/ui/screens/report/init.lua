-- Makes the report of a game or a season, and saves it in the mod folder or, in a page, downloads it.
local archive = require("store.archive")
local chart = require("store.chart")
local csv = require("report.csv")
local dialog = require("ui.kit.dialog")
local errors = require("base.errors")
local files = require("base.files")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local page = require("report.page")
local platform = require("base.platform")
local report = require("report")
local tables = require("base.tables")

local CHARTED, PLAYED = "Charted", "Played here"
local COUNTS = { 5, 10, 20, 50, 100, report.MOST_GAMES }

---@class Reporting: Dialog
---@field match? Match if it is of one game
---@field paths table<string, string[]> of a season's games of each kind, the latest first
---@field kind string
---@field count integer
---@field report? Report while it is being made
---@field texts? { html: string, csv: string } once it has been
---@field stem? string of their files
---@field problem? string

---@param self Reporting
---@return ReportSource[] the earliest first
local function sourcesOf(self)
  if self.match then return { { match = self.match } } end
  local sources = {}
  for i = math.min(self.count, #self.paths[self.kind]), 1, -1 do
    table.insert(sources, { path = self.paths[self.kind][i], isOptional = true })
  end
  return sources
end

---@param self Reporting
local function start(self)
  self.report = report.begin(sourcesOf(self), self.ui.services.champion, self.settings)
  self.problem = nil
  self.selected = 1
end

---@param self Reporting
---@param match? Match instead of a season
local function begin(self, match)
  self.match = match
  if match then return start(self) end
  self.paths = { [CHARTED] = {}, [PLAYED] = {} }
  for _, game in ipairs(archive.list()) do
    local kind = chart.isAt(game.path) and CHARTED or PLAYED
    if not archive.isFromLink(game.path) then table.insert(self.paths[kind], game.path) end
  end
  self.kind = self.paths[CHARTED][1] and CHARTED or PLAYED
  self.count = 20
  self.selected = 3
end

---@param self Reporting
local function advance(self)
  if not report.advance(self.report, false) then return end
  local texts = { html = page.text(self.report), csv = csv.text(self.report) }
  self.stem = ("%s/reports/%s."):format(files.modFolder(), files.freshName())
  for kind, text in pairs(platform.page and {} or texts) do
    files.write(self.stem .. kind, text)
  end
  self.texts = texts
  self.report = nil
end

---@param self Reporting
---@param kind "html"|"csv"
local function fetch(self, kind)
  local path = self.stem .. kind
  if platform.page then
    return platform.page.download("hogline-" .. path:match("[^/]*$"), self.texts[kind])
  end
  local isOpen, reason = self.ui.window:openElsewhere(path)
  if not isOpen then errors.fail("cannot open %s: %s", path, reason) end
end

---@param self Reporting
---@return MenuItem[]
local function finishedItems(self)
  local list = {}
  for i, file in ipairs({ { "html", "the page" }, { "csv", "its figures, as CSV" } }) do
    local saved = "Saved as " .. files.shorten(self.stem .. file[1])
    list[i] = {
      label = (platform.page and "Download " or "Open ") .. file[2],
      note = self.problem or platform.page and "It is ready." or saved,
      act = menu.attempt(self, fetch, self, file[1]),
    }
  end
  return list
end

---@param self Reporting
---@return MenuItem[]
local function seasonItems(self)
  local found = #self.paths[self.kind]
  local note = ("It will have %d of your %d. A report takes up to %d games."):format(
    math.min(self.count, found),
    found,
    report.MOST_GAMES
  )
  if found == 0 then note = "There are no such games yet." end
  note = self.problem or note
  local function changeKind(step) self.kind = tables.cycle({ CHARTED, PLAYED }, self.kind, step) end
  local function changeCount(step) self.count = tables.cycle(COUNTS, self.count, step) end
  local function make()
    if found > 0 then start(self) end
  end
  return {
    { label = "Games", value = self.kind, note = note, act = changeKind },
    { label = "The latest", value = tostring(self.count), note = note, act = changeCount },
    { label = "Make the report", note = note, act = make },
  }
end

---@param self Reporting
---@return MenuItem[]
local function items(self)
  if self.texts then return finishedItems(self) end
  if self.report then
    local progress = report.progress(self.report) .. "…"
    return { { label = "Stop", note = progress, act = navigation.to(self.ui, "back") } }
  end
  if not self.match then return seasonItems(self) end
  return { { label = "Try again", note = self.problem, act = function() start(self) end } }
end

local screen = dialog.screen("Report", items, begin)

---@param self Reporting
function screen.update(self)
  if not self.report then return false end
  menu.attempt(self, advance, self)()
  if self.problem then self.report = nil end
  return true
end

return screen
