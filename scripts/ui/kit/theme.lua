-- Reads assets/theme.lua.
local files = require("base.files")

local PATH = files.home .. "/assets/theme.lua"

---@type table<string, integer>
local theme = files.readData(PATH)

for name, colour in pairs(theme) do
  if math.type(colour) ~= "integer" or colour < 0 or colour > 0xFFFFFF then
    error(("%s: %s must be a colour like 0x4CC2FF"):format(PATH, name), 0)
  end
end

return setmetatable(theme, {
  __index = function(_, name) error(("%s: the colour %s is missing"):format(PATH, name), 0) end,
})
