---@meta host.window
-- What engine/host gives Lua to draw with. Never loaded. All sizes are pixels, colours are
-- 0xRRGGBB, and angles are radians clockwise.

---@class host.Event
---@field type "key"|"mouse"|"pad"|"pointer"|"wheel"|"axis"|"text"|"blur"|"expose"|"layout"|"quit"
---@field time number seconds, when it happened
---@field name? string SDL's name for the key, button or axis; or the text typed. A keypad's key has the main key's name.
---@field place? string of a key: its name on a US keyboard
---@field chord? "Alt"|"Ctrl" that is held with the key. The Command or Windows key counts as Ctrl.
---@field numLock? boolean only to `post`, which has it on by default
---@field down? boolean
---@field repeated? boolean
---@field touch? boolean the pointer is a finger
---@field finger? number which one
---@field isWhole? boolean the text is all of the field, and not just what was added
---@field x? number
---@field y? number
---@field value? number

---@class host.Image

---@class host.Font
---@field measure fun(self: host.Font, text: string): integer
---@field has fun(self: host.Font, code: integer): boolean
---@field ascent fun(self: host.Font): integer

---@class host.Window
---@field size fun(self: host.Window): integer, integer, number and the pixels to a point
---@field resize fun(self: host.Window, w: integer, h: integer)
---@field refreshRate fun(self: host.Window): integer
---@field toggleFullscreen fun(self: host.Window)
---@field setIcon fun(self: host.Window, w: integer, h: integer, rgba: string)
---@field events fun(self: host.Window, wait: number): host.Event[], number waits for the first, in seconds; and gives the time now
---@field buzz fun(self: host.Window, seconds: number) a phone or a gamepad
---@field prefersCalm fun(self: host.Window): boolean the system asks for less motion
---@field copy fun(self: host.Window, text: string) to the clipboard, on a desktop
---@field paste fun(self: host.Window): string from that
---@field openElsewhere fun(self: host.Window, path: string): boolean?, string? in the desktop's program for it
---@field layout fun(self: host.Window): table<string, string> what is printed on each key, by its place
---@field setTyping fun(self: host.Window, text?: string, label?: string) sends text events, while there is a field that holds this
---@field post fun(self: host.Window, event: host.Event) puts an event in SDL's queue
---@field clear fun(self: host.Window, colour: integer)
---@field clip fun(self: host.Window, x?: integer, y?: integer, w?: integer, h?: integer)
---@field rect fun(self: host.Window, left: number, top: number, w: number, h: number, colour: integer, alpha?: number)
---@field box fun(self: host.Window, midX: number, midY: number, w: number, h: number, radius: number, colour: integer, alpha?: number, angle?: number, blur?: number)
---@field oval fun(self: host.Window, midX: number, midY: number, w: number, h: number, colour: integer, alpha?: number, angle?: number, blur?: number)
---@field stroke fun(self: host.Window, points: number[], scale: number, width: number, colour: integer, alpha?: number, dash?: number, gap?: number) all times `scale`
---@field polygon fun(self: host.Window, points: number[], scale: number, colour: integer, alpha?: number) convex
---@field offscreen fun(self: host.Window, w?: integer, h?: integer) draws into a picture of that size, until it is called with none
---@field newImage fun(self: host.Window, w: integer, h: integer, rgba: string): host.Image
---@field newFont fun(self: host.Window, path: string, size: integer, index?: integer): host.Font
---@field findFont fun(self: host.Window, code: integer, bold: boolean): string?, integer? the path and index of a system font that has it
---@field newText fun(self: host.Window, font: host.Font, text: string): host.Image, integer, integer
---@field draw fun(self: host.Window, image: host.Image, left: number, top: number, w: number, h: number, tint: integer, alpha?: number, angle?: number)
---@field present fun(self: host.Window)
---@field png fun(self: host.Window): string what has been drawn, before `present`

---@class host.window
---@field open fun(title: string, w: integer, h: integer): host.Window?, string?
local window = {}

return window
