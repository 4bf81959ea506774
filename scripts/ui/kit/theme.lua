-- Reads assets/theme.lua.
local datafile = require("base.datafile")
local errors = require("base.errors")

local files = require("base.files")

local PATH = files.home .. "/assets/theme.lua"

---@type table<string, integer>
local theme = datafile.read(PATH, function(colours)
  local kept = {}
  for name, colour in pairs(colours) do
    local isColour = math.type(colour) == "integer" and colour >= 0 and colour <= 0xFFFFFF
    if not isColour then
      errors.failField(tostring(name), "%s must be a colour like 0x4CC2FF", name)
    end
    kept[tostring(name):gsub("^%u", string.lower)] = colour
  end
  return kept
end)

local function missing(_, name) errors.fail("%s: the colour %s is missing", PATH, name) end

return setmetatable(theme, { __index = missing })
