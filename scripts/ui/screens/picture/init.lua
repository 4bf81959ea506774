-- Saves the position on show, or the whole of its end, as a picture.
local errors = require("base.errors")
local files = require("base.files")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local sheets = require("ui.screens.picture.sheets")
local state = require("match.state")

---@class PictureScreen: Screen
local screen = { isOverlay = true }

---@class Picturing
---@field ui Ui
---@field settings Settings
---@field match Match as it is on show
---@field throws Moment[] of its end
---@field selected integer

---@param match Match
---@param moments Moment[] of the whole game
---@return Picturing
function screen.open(services, match, moments)
  local self = { ui = services.ui, settings = services.settings, match = match, selected = 1 }
  self.throws = {}
  for _, moment in ipairs(moments) do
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
  local _, problem = errors.try(function() files.write(path, draw(self.ui.window, self)) end)
  self.ui.window:offscreen()
  navigation.go(self.ui, "back")
  if problem then return notices.warn(self.ui, "The picture was not saved.", problem) end
  notices.announce(self.ui, "Saved " .. files.shorten(path))
end

---@param self Picturing
---@return MenuItem[]
local function items(self)
  local note = ("It goes in %s/"):format(files.shorten(folder()))
  local list = {
    { label = "This position", note = note, act = function() save(self, sheets.position) end },
    { label = "Cancel", act = function() navigation.go(self.ui, "back") end },
  }
  if self.throws[1] then
    local label = state.inLastStoneDraw(self.match) and "These draws" or "This end"
    local function act() save(self, sheets.wholeEnd) end
    table.insert(list, 2, { label = label, aside = "Stone by stone", note = note, act = act })
  end
  return list
end

---@param self Picturing
function screen.handle(self, action)
  if action.pressed and action.name == "back" then return navigation.go(self.ui, "back") end
  menu.handle(self.ui, self, items(self), action)
end

---@param self Picturing
function screen.draw(self) menu.drawCard(self.ui.canvas, self, items(self), "Save a picture") end

return screen
