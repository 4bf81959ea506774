-- Short names for versions of a text. They tell versions apart, but are no defence against forgery.
local chance = require("base.chance")
local json = require("base.json")

local digest = {}

---@param text string
---@return string
function digest.ofText(text) return ("%016x"):format(chance.keyOf(text)) end

---@param data table that JSON can hold
---@return string
function digest.ofData(data) return digest.ofText(json.encode(data)) end

return digest
