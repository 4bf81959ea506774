---@meta host.disk
-- Durable files, from engine/host. Never loaded. Use base.files and base.journal.

---@class host.disk
---@field write fun(folder: string, path: string, hidden: string, pieces: (fun(): string?), replaces: boolean): string? why not
---@field lock fun(descriptor: integer, waits: boolean): boolean false if another process has it
local disk = {}

return disk
