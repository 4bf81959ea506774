---@meta host.text
-- Unicode, from engine/host. Never loaded. In each result, a byte that is not UTF-8 has become U+FFFD.

---@class host.text
---@field valid fun(text: string): string
---@field upper fun(text: string): string
---@field printable fun(text: string): string composed, and with nothing that could control a terminal
---@field folded fun(text: string): string the same for any two that differ only in case or form
---@field columns fun(code: integer): integer that a character takes in a terminal
local text = {}

return text
