-- The player's preferences: their file, and the menu rows that change them.
local files = require("base.files")
local json = require("base.json")
local library = require("store.library")
local modes = require("store.modes")
local problems = require("ui.kit.notices")
local setup = require("store.setup")
local shape = require("base.shape")

local settings = {}

local FORMAT, LARGEST = 1, 64 * 1024
local DEFAULTS =
  { coach = true, thinking = false, muted = false, directWeight = false, fullScreen = false }
local GAME_FIELDS = {
  { "mode", shape.text },
  { "scenario", shape.number(1, modes.MOST_SCENARIOS, true) },
  { "red", shape.text },
  { "yellow", shape.text },
  { "error", shape.number(0, 3) },
  { "ends", shape.number(1, modes.MOST_ENDS, true) },
  { "ice", shape.text },
}
local FILE = shape.record({
  { "hogline", shape.text },
  { "format", shape.number(1, FORMAT, true) },
  { "coach", shape.switch },
  { "thinking", shape.switch },
  { "muted", shape.switch },
  { "directWeight", shape.switch },
  { "fullScreen", shape.switch },
  { "game", shape.record(GAME_FIELDS) },
})

---@class Settings
---@field coach boolean
---@field thinking boolean
---@field muted boolean
---@field directWeight boolean
---@field fullScreen boolean
---@field camera? "fixed"|"framing" the mode's, until the player switches it
---@field game Choices as the title screen last had them
---@field followsTitle boolean the command line chose no game, so the title screen's are remembered
---@field text string as last read or written

---@return string
local function path() return files.modFolder() .. "/settings.json" end

---@param text string
---@return table
local function parse(text)
  local data, problem = json.decode(text)
  if not data then error(problem, 0) end
  files.checkFormat(data.format or FORMAT, FORMAT)
  return FILE(data, "the file")
end

---@return table
local function read()
  if not files.kind(path()) then return {} end
  local ok, data = pcall(parse, files.read(path(), LARGEST))
  return ok and data or error(path() .. ": " .. tostring(data), 0)
end

---@param app App
---@return string
local function fileText(app)
  local self, data = app.settings, { hogline = "settings", format = FORMAT }
  for name in pairs(DEFAULTS) do
    data[name] = self[name]
  end
  for _, field in ipairs(self.followsTitle and GAME_FIELDS or {}) do
    self.game[field[1]] = app.choices[field[1]]
  end
  data.game = next(self.game) and self.game or nil
  return json.encode(data, { "hogline", "format" }) .. "\n"
end

---A mod may have gone since it was chosen.
---@param choices Choices
---@param remembered Choices
local function restore(choices, remembered)
  local kinds = { mode = "mode", ice = "ice", red = "opponent", yellow = "opponent" }
  for name, value in pairs(remembered) do
    if not kinds[name] or value == setup.HUMAN or pcall(library.find, kinds[name], value) then
      choices[name] = value
    end
  end
  if choices.mode ~= remembered.mode then choices.scenario = nil end
end

---@param app App
function settings.load(app)
  local ok, data = pcall(read)
  if not ok then
    problems.warn(app, "The settings were not read, and will not be saved over.", data)
    data = {}
  end
  -- A command line means the same game whatever was played last.
  local self = { game = data.game or {}, followsTitle = not app.choices.seed }
  for _, field in ipairs(GAME_FIELDS) do
    self.followsTitle = self.followsTitle and app.choices[field[1]] == nil
  end
  for name, default in pairs(DEFAULTS) do
    self[name] = data[name] == nil and default or data[name] == true
  end
  if self.followsTitle then restore(app.choices, self.game) end
  app.settings = self
  self.text = fileText(app)
  if self.fullScreen then app.window:toggleFullscreen() end
end

---Writes the file if anything has changed, unless it holds something that cannot be read.
---@param app App
function settings.keep(app)
  local text = fileText(app)
  if text == app.settings.text then return end
  app.settings.text = text
  local ok, problem = pcall(function() files.write(path(), read() and text) end)
  if not ok then problems.warn(app, "The settings were not saved.", problem) end
end

---@param app App
function settings.toggleFullScreen(app)
  app.settings.fullScreen = not app.settings.fullScreen
  app.window:toggleFullscreen()
end

---@param app App
---@param label string
---@param name string
---@param whenTrue string
---@param whenFalse string
---@return MenuItem
function settings.switchItem(app, label, name, whenTrue, whenFalse)
  return {
    label = label,
    value = app.settings[name] and whenTrue or whenFalse,
    act = function() app.settings[name] = not app.settings[name] end,
  }
end

---@param app App
---@return MenuItem
function settings.weightItem(app)
  local item = settings.switchItem(app, "Weight", "directWeight", "Set directly", "Timed")
  item.note = app.settings.directWeight
      and "No timing. You throw with the same small error as an opponent."
    or "Stop the moving marker where the stone should stop."
  return item
end

return settings
