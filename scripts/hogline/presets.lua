-- The ices that hogline.ice knows by name. The first is the default.
local presets = {}
for i, name in ipairs({ "hammer", "drawweight", "sweep", "fcv1", "worlds" }) do
  presets[i] = { name = name, knobs = require("hogline.ices." .. name) }
end
return presets
