---@meta host.page
-- What a browser lends the scripts, from engine/web/page. Never loaded. Tables cross as copies, and
-- strings as text, but for a field named `bytes`. A page also has host.Window's drawing and input, and host.Audio's sounds.

---@class host.Started how a worker is getting on
---@field lines string[] since it was last asked
---@field lastWords string
---@field overdue boolean
---@field isLoading boolean so its time has not begun to run
---@field status? integer

---@class host.Stat
---@field kind? string none if it is missing
---@field size integer
---@field time number
---@field stamp string which changes when the file does

---@class host.page
---@field arguments fun(): string[] none for the game itself
---@field receive fun(): any the next message, if there is one
---@field tell fun(message: table)
---@field wakeIn fun(seconds: number) at the latest, after the next yield. Any news wakes it too.
---@field now fun(): number
---@field cores fun(): integer
---@field randomBytes fun(count: integer): string
---@field stat fun(path: string): host.Stat
---@field list fun(folder: string): string[]
---@field makeFolder fun(folder: string): string? why not
---@field startWorker fun(arguments: string[]): integer
---@field sendTo fun(worker: integer, line: string, seconds: number)
---@field lookAt fun(worker: integer): host.Started
---@field stopWorker fun(worker: integer)
---@field isTouchFirst fun(): boolean the device is mostly used by touch
---@field address fun(): string of the page
---@field openSocket fun(url: string): integer
---@field lookAtSocket fun(socket: integer): { lines: string[], isOpen: boolean, hasEnded: boolean }
---@field sendOver fun(socket: integer, text: string)
---@field closeSocket fun(socket: integer)
---@field asMethod fun(lent: function): function a far quicker way to call one that returns nothing. It takes self, perhaps a list of numbers, and then numbers.
---@field [string] function
local page = {}

return page
