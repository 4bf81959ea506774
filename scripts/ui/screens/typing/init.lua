-- Asks for a setting that has to be typed.
local errors = require("base.errors")
local files = require("base.files")
local links = require("friends.links")
local naming = require("ui.kit.naming")
local navigation = require("ui.kit.navigation")
local protocol = require("friends.protocol")

---@class TypingScreen: Screen
local screen = { isDialog = true }

---@param text string
---@return string
local function readName(text)
  local name = protocol.NAME(text, "it")
  local isCut = name:find("…$") and not text:find("…")
  return isCut and errors.fail("A name may have up to %d letters.", protocol.LONGEST_NAME) or name
end

local SETTINGS = {
  name = {
    title = "Your name",
    note = "Your friend sees it, and so does anyone who watches.",
    read = readName,
  },
  server = {
    title = "Server",
    note = "The address of a page that “hogline serve” serves.",
    read = links.page,
  },
}

---@class Typing
---@field ui Ui
---@field settings Settings
---@field field "name"|"server"
---@field naming Naming
---@field refusal? string

---@param field "name"|"server"
---@return Typing
function screen.open(services, field)
  local typed = naming.new(services.settings[field] or "", SETTINGS[field].title)
  return { ui = services.ui, settings = services.settings, field = field, naming = typed }
end

---@param self Typing
local function save(self)
  local text = self.naming.text
  self.settings[self.field] = text:find("%S") and SETTINGS[self.field].read(text) or nil
  navigation.go(self.ui, "back")
end

---@param self Typing
function screen.handle(self, action)
  local done = action.down and naming.handle(self.naming, action)
  if done == "cancel" then return navigation.go(self.ui, "back") end
  local problem = done == "save" and select(2, errors.try(save, self))
  if done then self.refusal = problem and files.readable(problem) or nil end
end

---@param self Typing
function screen.draw(self) naming.drawCard(self.ui, self.naming, SETTINGS[self.field], self.refusal) end

return screen
