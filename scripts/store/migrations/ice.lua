local tables = require("base.tables")

-- How `worlds` differed before format 2, when its hits curled nearly as much as its draws.
local FIRST_WORLDS = {
  friction = 0.018537029297520904,
  curl = 0.0050751544322342841,
  curlFloor = 0,
  curlExp = -0.2,
  curlMaxTurn = 3,
  spinDecay = 0.025,
}

---@type Migration[]
return {
  -- 2 builds on today's `worlds`.
  {
    file = function(data)
      if tostring(data.base):lower() ~= "worlds" then return end
      for name, value in pairs(tables.copy(FIRST_WORLDS, data)) do
        data[name] = value
      end
    end,
  },
}
