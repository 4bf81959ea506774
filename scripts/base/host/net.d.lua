---@meta host.net
-- WebSockets, from engine/host/net.c. Never loaded. They make progress whenever luv's loop runs.

---@class host.Socket
---@field send fun(self: host.Socket, text: string) which is dropped unless it is open
---@field close fun(self: host.Socket)

---@class host.NetEvent
---@field socket host.Socket
---@field type "open"|"message"|"close" the last comes once for every socket
---@field text string the path that a client asked for, the message, or any reason for a failure

---@class host.Net
---@field connect fun(self: host.Net, host: string, port: integer, path: string, isSecure: boolean): host.Socket
---@field events fun(self: host.Net): host.NetEvent[] since it was last asked

---@class host.NetOptions
---@field largest integer bytes in a message. A peer that sends more is cut off.
---@field bind? string the address to listen on
---@field port? integer or 0 for any
---@field page? string a folder whose files are served

---@class host.net
---@field open fun(options: host.NetOptions): host.Net?, integer? and its port
---@field sha256 fun(text: string): string
local net = {}

return net
