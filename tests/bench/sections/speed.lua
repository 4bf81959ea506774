-- What `hogline bench` prints.
local tools = require("sections.tools")

local TEXT = [[
## Speed

`hogline bench --seconds %g` plays 64 shots into each of 24 seeded houses, and keeps the best of up to six spells. *Stepping* is the
same law in C, in steps of 1 ms. *Thinking* covers each stone of an end, with Lua's time and the sweepers' plan included.

```text
%s```
]]

---@param size Size
---@return string
return function(size)
  return TEXT:format(size.seconds, tools.hogline("bench --seconds " .. size.seconds))
end
