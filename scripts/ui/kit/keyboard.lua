-- Finds the game's letter keys on any layout. The game names each as it is on a US keyboard.
local strings = require("base.strings")
local tables = require("base.tables")

local keyboard = {}

-- These are chosen for where they are. The digits too, since on AZERTY they need Shift.
local BY_PLACE = "WASDQE1234567890"
-- These are chosen for their letter, and keep it if the layout has it to spare.
local BY_LETTER = "TCVHPFRMOZLBIG"

---@class Keyboard
---@field meanings table<string, string> the game's key, by place
---@field labels table<string, string> what is printed on each of the game's keys

---@param layout table<string, string> what is printed at each place
---@return Keyboard
function keyboard.arrange(layout)
  local self, placeOf = { meanings = {}, labels = {} }, {}
  local function give(key, place)
    if self.labels[key] or not layout[place] or self.meanings[place] then return end
    self.meanings[place], self.labels[key] =
      key, key:find("%d") and key or strings.upper(layout[place])
  end
  for place, printed in pairs(layout) do
    placeOf[strings.upper(printed)] = place
  end
  for key in BY_PLACE:gmatch(".") do
    give(key, key)
  end
  for key in BY_LETTER:gmatch(".") do
    give(key, placeOf[key])
  end
  for key in BY_LETTER:gmatch(".") do
    give(key, key)
  end
  for key in BY_LETTER:gmatch(".") do
    for _, place in ipairs(tables.keys(layout)) do
      if place:find("%a") then give(key, place) end
    end
  end
  return self
end

---@param self Keyboard
---@param event host.Event of a key
---@return string the game's name for it
function keyboard.key(self, event)
  local name = event.name or ""
  -- The system's shortcuts, such as Alt+Space, must not also play.
  if event.chord then return event.chord .. "+" .. name end
  if (event.place or ""):find("^Keypad %d") then return name end
  -- A key with a word for its name, such as Escape, is that key wherever it has been put.
  if utf8.len(name) ~= 1 and name ~= "" then return name end
  return self.meanings[event.place] or ""
end

---@param self Keyboard
---@param text string in which each capital that stands alone is a key
---@return string with those keys as they are printed
function keyboard.worded(self, text) return (text:gsub("%f[%w]%u%f[%W]", self.labels)) end

return keyboard
