local ices = require("store.migrations.ice")
local shape = require("base.shape")
local tables = require("base.tables")

-- The ices that these modes had before format 3.
local ICES = { regulation = "fcv1", doubles = "worlds" }

---@param mode unknown a name or a table
---@return unknown
local function iceOf(mode)
  if type(mode) == "table" then return mode.ice or iceOf(mode.base) end
  return ICES[tostring(mode):lower()]
end

---@type Migration[]
return {
  -- 2 may have a level, and a mode of its own.
  {},
  -- 3 has today's `worlds`, on which `regulation` is now played.
  {
    file = function(data)
      data.ice = data.ice or iceOf(data.mode)
      local ice = tables.copy(shape.table(data.knobs or {}, "knobs"), { base = data.ice })
      ices[1].file(ice)
      ice.base = nil
      data.knobs = next(ice) and ice or nil
    end,
  },
}
