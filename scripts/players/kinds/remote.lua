-- A person at another screen. Their turn waits until whoever hears from them answers for them.
---@class RemoteKind: PlayerKind
local remote = { isPerson = true }

---@param name string
---@return Player
function remote.player(name) return { kind = "remote", name = name } end

return remote
