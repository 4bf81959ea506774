-- The C half of the module, bound to the presets.
local core = require("hogline.core")
local presets = require("hogline.presets")

return core.bind(presets, core.bind(presets).ice())
