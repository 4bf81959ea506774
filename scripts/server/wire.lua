-- JSON for messages that pass by the thousand, in C. It writes only 14 digits, so nothing that is kept goes this way.
local cjson = require("cjson").new()
local fail = require("base.errors").fail

local wire = { encode = cjson.encode }

cjson.decode_invalid_numbers(false)
cjson.decode_max_depth(8)

---@param text string
---@return table
function wire.decode(text)
  local isRead, message = pcall(cjson.decode, text)
  return isRead and type(message) == "table" and message or fail("a message is not a JSON object")
end

return wire
