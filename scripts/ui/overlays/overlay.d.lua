---@meta
-- What an overlay is handed, for editors and the type check. Never loaded. docs/mods.md explains it.

---@alias overlay.Colour integer|string such as 0x4CC2FF, or a name in assets/theme.lua
---@alias overlay.Point hogline.Point|[number, number]

---Sizes are in the window's units, on the ice too.
---@class overlay.Style
---@field colour? overlay.Colour
---@field alpha? number 0 to 1
---@field width? number of a line. A circle or a box that has one is not filled.
---@field dash? number the length of each
---@field fromStone? boolean a line is bent, so that it leaves from the sliding stone
---@field inset? boolean false keeps it out of the small view of the house
---@field round? number the radius of a filled box's corners, in the window
---@field fill? overlay.Colour of a ghost's handle
---@field size? number of text
---@field bold? boolean
---@field align? "left"|"centre"|"right"
---@field fit? number text is cut short at this width
---@field background? overlay.Colour of a lozenge under it

---@class overlay.Pen
---@field line fun(points: overlay.Point[], style?: overlay.Style|overlay.Colour)
---@field circle fun(centre: overlay.Point, radius: number|overlay.Point, style?: overlay.Style|overlay.Colour)
---@field box fun(corner: overlay.Point, opposite: overlay.Point, style?: overlay.Style|overlay.Colour)
---@field text fun(point: overlay.Point, text: string|number, style?: overlay.Style|overlay.Colour)
---@field ghost fun(centre: overlay.Point, style?: overlay.Style|overlay.Colour) the outline of a stone, on the ice
---@field blend fun(from: overlay.Colour, to: overlay.Colour, share: number): integer

---@class overlay.Room
---@field width number
---@field height number
---@field free { left: number, top: number, right: number, bottom: number } the ice that the game's own text leaves clear

---@class overlay.Window: overlay.Pen, overlay.Room

---How a sliding stone seems likely to end, if the brooms come up now.
---@class overlay.Forecast
---@field path hogline.Point[] from where it seems to be
---@field stop hogline.Point
---@field doubt? hogline.Point metres to each side of that, if sweepers must judge it

---What a screen is showing of a match.
---@class overlay.Showing
---@field phase "aiming"|"thinking"|"calling"|"sliding"|"resting"
---@field byHand? boolean a person is throwing and sweeping
---@field hasPath? boolean the game is drawing the path of the person's call
---@field called? hogline.Shot an opponent's, with its `call` and, in `onChange`, the shots that it `considered`
---@field shot? hogline.Shot in `onFrame`: the present aim, or the call
---@field forecast? overlay.Forecast in `onFrame`
---@field printed? { team: hogline.Team, line: string }[] in `onFrame`, in a game: the opponents' last lines

---@class overlay.View: hogline.View, overlay.Showing

---The plain data from which a view is made.
---@class overlay.Facts: Facts, overlay.Showing
