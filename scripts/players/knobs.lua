-- An opponent's own knobs, which set its style of play.
local clamp = require("base.numbers").clamp

local knobs = {}

---@alias OpponentKnob { [1]: number, min?: number, max?: number }

---A released opponent may use the name `knobs` for anything, so what is not a knob is passed over.
---@param declared unknown what the opponent's file gave
---@param set? table<string, number>
---@return table<string, number>
function knobs.values(declared, set)
  local values = {}
  for name, knob in pairs(type(declared) == "table" and declared or {}) do
    if type(knob) == "table" and type(knob[1]) == "number" then
      local least, most = tonumber(knob.min) or -math.huge, tonumber(knob.max) or math.huge
      values[name] = clamp(set and set[name] or knob[1], least, most)
    end
  end
  return values
end

return knobs
