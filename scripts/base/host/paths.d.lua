---@meta host.paths
-- Where the build put things. Never loaded.

---@class host.paths
---@field home string the folder that holds scripts/, ai/ and assets/
---@field font string
---@field boldFont string
local paths = {}

return paths
