-- The player's preferences, and their file.
local archive = require("store.archive")
local errors = require("base.errors")
local files = require("base.files")
local formats = require("store.formats")
local json = require("base.json")
local library = require("base.library")
local roster = require("players.roster")
local setup = require("store.setup")
local shape = require("base.shape")

local settings = {}

local LARGEST = 64 * 1024
-- Stones after which nobody is a new player.
settings.SEASONED = 48
-- Stones in a first game.
local FIRST_GAME = 12
local FIELDS = {
  { "overlays", shape.list(shape.text, 0, 1000), default = { "coach" } },
  { "muted", shape.switch, default = false },
  { "calm", shape.switch, default = false },
  { "delivery", shape.oneOf("stroke", "timed", "direct") },
  { "calling", shape.oneOf("stone", "broom") },
  { "fullScreen", shape.switch, default = false },
  { "view", shape.oneOf("behind", "above") },
  { "units", shape.oneOf("metres", "feet"), default = "metres" },
  { "hand", shape.oneOf("right", "left"), default = "right" },
  { "help", shape.oneOf("fading", "always", "never"), default = "fading" },
  { "thrown", shape.number(0, settings.SEASONED, true), default = 0 },
  { "hasWon", shape.switch, default = false },
  { "name", shape.label },
  { "server", shape.label },
}
local GAME_FIELDS = setup.fields("mode scenario red yellow error ends ice level")
---@type table<string, Kind>
local CHOSEN_MODS =
  { mode = "mode", ice = "ice", level = "level", red = "opponent", yellow = "opponent" }
local FILE = shape.record({
  { "game", shape.record(GAME_FIELDS) },
  table.unpack(FIELDS),
})

---@class Settings: Dialect
---@field overlays string[] the names of those that are on. The list is replaced, never changed.
---@field muted boolean
---@field calm boolean motion is reduced, whatever the system asks for
---@field delivery? "stroke"|"timed"|"direct" if the player has chosen one, and otherwise each mode has its own
---@field calling? "stone"|"broom" which of them a call is made with, likewise
---@field fullScreen boolean
---@field view? View if the player has chosen one, and otherwise each mode has its own
---@field help "fading"|"always"|"never" from a skip
---@field thrown integer stones so far, up to SEASONED
---@field hasWon boolean against an opponent. Until then, the title screen offers Club.
---@field name? string that friends see
---@field server? string the address of the one that a desktop hosts games on
---@field choices Choices for the next game
---@field package game Choices as the title screen last had them
---@field package followsTitle boolean the command line chose no game, so the title screen's are remembered
---@field package text string as last read or written

---@param self Settings
---@return boolean whether a game that begins now is to teach
function settings.isNew(self) return self.help ~= "never" and self.thrown < FIRST_GAME end

---@param self Settings
---@return number from 0 at the end of a first game, to 1 for an old hand
function settings.seasoning(self)
  return math.max(self.thrown - FIRST_GAME, 0) / (settings.SEASONED - FIRST_GAME)
end

---@return string
local function path() return files.modFolder() .. "/settings.json" end

---@param file string
---@return table<string, unknown>
local function read(file)
  if not files.kind(file) then return {} end
  return errors.within({ file = file }, function()
    local data = json.decode(files.read(file, LARGEST))
    -- One that was typed need not say what it is. It may then have the switches of format 2.
    data.hogline = data.hogline or "settings"
    data.format = data.format or 2
    return FILE((formats.upgrade("settings", data)), "the file")
  end)
end

---@param self Settings
---@return string
local function fileText(self)
  local data = formats.stamped("settings", {})
  for _, field in ipairs(FIELDS) do
    data[field[1]] = self[field[1]]
  end
  for _, field in ipairs(GAME_FIELDS) do
    if self.followsTitle then self.game[field[1]] = self.choices[field[1]] end
  end
  data.game = next(self.game) and self.game or nil
  return json.encode(data, { "hogline", "format" }) .. "\n"
end

---@param kind Kind
---@param value string
---@param choices Choices
---@return boolean
local function isHere(kind, value, choices)
  -- A player need not be a file, and may be named with its knobs.
  if kind == "opponent" then return (pcall(roster.player, value, choices.typed)) end
  return (pcall(library.find, kind, value))
end

---A mod may have gone since it was chosen. The default then takes its place.
---@param choices Choices
function settings.dropMissing(choices)
  for name, kind in pairs(CHOSEN_MODS) do
    local value = choices[name]
    if value and not isHere(kind, value, choices) then
      choices[name] = nil
      if name == "mode" then choices.scenario = nil end
    end
  end
end

---@param self Settings
---@param data table<string, unknown> from a file
local function take(self, data)
  for _, field in ipairs(FIELDS) do
    self[field[1]] = data[field[1]]
    if data[field[1]] == nil then self[field[1]] = field.default end
  end
  -- Whoever has games and no count of their stones is no beginner.
  if not data.thrown and files.kind(archive.folder()) then
    self.thrown, self.hasWon = settings.SEASONED, true
  end
  self.game = data.game or {}
  if not self.followsTitle then return end
  for _, field in ipairs(GAME_FIELDS) do
    self.choices[field[1]] = self.game[field[1]]
  end
  settings.dropMissing(self.choices)
end

---@param choices Choices from the command line, which means the same game whatever was played last
---@return Settings
---@return Problem? why the file was passed over
function settings.load(choices)
  local data, problem = errors.try(read, path())
  local self = { choices = choices, followsTitle = not (choices.seed or choices.rules) }
  for _, field in ipairs(GAME_FIELDS) do
    self.followsTitle = self.followsTitle and choices[field[1]] == nil
  end
  take(self, data or {})
  self.text = fileText(self)
  return self, problem
end

---Writes whatever has changed here, and leaves the rest as another window may have set it. A file that
---cannot be read is left alone.
---@param self Settings
function settings.keep(self)
  local text = fileText(self)
  if text == self.text then return end
  local was, now = json.decode(self.text), json.decode(text)
  self.text = text
  for name, stored in pairs(read(path())) do
    if json.encode({ was[name] }) == json.encode({ now[name] }) then now[name] = stored end
  end
  files.write(path(), json.encode(now, { "hogline", "format" }) .. "\n", { replace = true })
end

---To be called before a game is stored, since games without settings are taken for an old hand's.
---@param self Settings
function settings.establish(self)
  if not files.kind(path()) then files.write(path(), self.text) end
end

---Takes up the settings in another file. Raises an error, and changes nothing, if it cannot be read.
---@param self Settings
---@param file string
function settings.adopt(self, file)
  take(self, read(file))
  settings.establish(self)
  settings.keep(self)
end

return settings
