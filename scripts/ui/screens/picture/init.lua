-- Shares the position on show, or the whole of its end: as a picture or, in a page, as a link.
local errors = require("base.errors")
local files = require("base.files")
local link = require("store.link")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local platform = require("base.platform")
local position = require("store.position")
local sheets = require("ui.screens.picture.sheets")
local state = require("match.state")

---@class PictureScreen: Screen
local screen = { isOverlay = true }

---@class Picturing
---@field ui Ui
---@field settings Settings
---@field match Match as it is on show
---@field throws Moment[] of its end
---@field finished? { number: integer, plays: integer } that end or, if it is still going, the one before
---@field selected integer

---@param match Match
---@param moments Moment[] of the whole game
---@return Picturing
function screen.open(services, match, moments)
  local self = { ui = services.ui, settings = services.settings, match = match, selected = 1 }
  self.throws = {}
  for i, moment in ipairs(moments) do
    local number, isClosed =
      moment.before.endNumber, moment.after.state == "scored" or moment.after.state == "over"
    if isClosed and number >= 1 and number <= match.endNumber then
      self.finished = { number = number, plays = i }
    end
    if moment.play.shot and moment.play.endNumber == match.endNumber then
      table.insert(self.throws, moment)
    end
  end
  return self
end

---@return string
local function folder() return files.modFolder() .. "/pictures" end

---@param self Picturing
---@param draw fun(window: host.Window, picturing: Picturing): string
local function save(self, draw)
  local stem, number = ("%s/%s"):format(folder(), os.date("%Y-%m-%d")), 1
  while files.kind(("%s-%d.png"):format(stem, number)) do
    number = number + 1
  end
  local path = ("%s-%d.png"):format(stem, number)
  local _, problem = errors.try(function()
    if not platform.page then return files.write(path, draw(self.ui.window, self)) end
    platform.page.download("hogline-" .. path:match("[^/]*$"), draw(self.ui.window, self))
  end)
  self.ui.window:offscreen()
  navigation.go(self.ui, "back")
  if problem then return notices.warn(self.ui, "The picture was not saved.", problem) end
  if not platform.page then notices.announce(self.ui, "Saved " .. files.shorten(path)) end
end

---@param self Picturing
---@param list MenuItem[]
local function addLinks(self, list)
  local function add(label, write)
    -- This menu stays, so that the game waits behind the link.
    local function act() platform.page.share(write()) end
    table.insert(list, {
      label = label,
      note = "It holds the stones and the score, and never a mod’s code.",
      act = act,
    })
  end
  if self.match.state == "throwing" then
    add("Link to this position", function() return link.ofPosition(position.of(self.match)) end)
  end
  if self.finished then
    add(
      "Link to end " .. self.finished.number,
      function() return link.ofEnd(self.match, self.finished.plays) end
    )
  end
end

---@param self Picturing
---@return MenuItem[]
local function items(self)
  local note = not platform.page and ("It goes in %s/"):format(files.shorten(folder())) or nil
  local list = {
    {
      label = "Picture of this position",
      note = note,
      act = function() save(self, sheets.position) end,
    },
  }
  if self.throws[1] then
    local label = state.inLastStoneDraw(self.match) and "Picture of these draws"
      or "Picture of this end"
    local function act() save(self, sheets.wholeEnd) end
    table.insert(list, { label = label, aside = "Stone by stone", note = note, act = act })
  end
  if platform.page then addLinks(self, list) end
  table.insert(list, { label = "Back", act = function() navigation.go(self.ui, "back") end })
  return list
end

---@param self Picturing
function screen.handle(self, action)
  if action.pressed and action.name == "back" then return navigation.go(self.ui, "back") end
  menu.handle(self.ui, self, items(self), action)
end

---@param self Picturing
function screen.draw(self) menu.drawCard(self.ui.canvas, self, items(self), "Share") end

return screen
