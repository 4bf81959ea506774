-- The C half of the module, bound to the presets.
local core = require("hogline.core")

local presets = {}
for i, name in ipairs({ "hammer", "drawweight", "sweep", "fcv1" }) do
  presets[i] = { name = name, knobs = require("hogline.ices." .. name) }
end

return core.bind(presets, core.bind(presets).ice())
