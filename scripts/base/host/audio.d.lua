---@meta host.audio
-- The synthesiser in engine/host. Never loaded.

---@class host.Audio
---@field hold fun(self: host.Audio, band: integer, pitch: number, width: number, gain: number) noise, until changed
---@field strike fun(self: host.Audio, pitch: number, seconds: number, gain: number) a tone that dies away

---@class host.audio
---@field open fun(): host.Audio?, string?
local audio = {}

return audio
