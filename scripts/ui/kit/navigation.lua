-- Which screens are open. Each is a folder in ui/screens, with Screen's functions, and a state of its own.
local input = require("ui.kit.input")

local navigation = {}

---What any widget or screen may need of the window. It outlives a reload, but for its canvas and overlays.
---@class Ui
---@field window host.Window
---@field audio? host.Audio
---@field canvas Canvas
---@field input Input
---@field clock number seconds
---@field stale boolean the window needs drawing
---@field muted? boolean
---@field isCalm? boolean nothing moves for show
---@field sounds Sounds
---@field notices Notices
---@field overlays Overlays
---@field quit? boolean
---@field screens { name: string, state: table }[] the one that gets the input is last
---@field services Services for the screens that it opens

---A screen takes what it needs of these when it opens.
---@class Services
---@field ui Ui
---@field settings Settings
---@field tuning Tuning
---@field progress PlayerProgress
---@field champion Seat whose process starts when a screen first asks it something
---@field board? Board as the practice screen was left
---@field bonspiel? Bonspiel the last one opened, whose other games go on behind every screen

---@class Screen
---@field isDialog? boolean it is drawn over the screen before it, which stops meanwhile
---@field open fun(services: Services, ...: unknown): table state
---@field handle fun(self: table, action: Action)
---@field draw fun(self: table): Rect? where notices should go
---@field update? fun(self: table, dt: number): boolean? moving
---@field listen? fun(self: table) in every frame, whatever screens are over it
---@field resume? fun(self: table) when the screens after it have closed
---@field close? fun(self: table)
---@field files? fun(self: table): table<string, unknown> paths to watch
---@field saved? fun(self: table, paths: table<string, true>, isNewCode: boolean)

-- Filled in by ui/app.lua, so that each version of the code keeps its own.
---@type table<string, Screen>
navigation.modules = {}

---@param ui Ui
---@param place integer the first screen to close
---@return boolean whether any but a dialog was closed
local function closeFrom(ui, place)
  local closedWhole = false
  while #ui.screens >= place do
    local screen = table.remove(ui.screens)
    local module = navigation.modules[screen.name]
    closedWhole = closedWhole or not module.isDialog
    if module.close then module.close(screen.state) end
  end
  return closedWhole
end

---Opens a screen, in place of any of the same name and those after it. If that raises an error, nothing
---has changed. "back" closes the last screen, and "title" all but the first.
---@param ui Ui
---@param name string
---@param ... unknown for its `open`
function navigation.go(ui, name, ...)
  local screens = ui.screens
  ui.stale = true
  -- The press that changes the screen must not also sweep.
  input.forget(ui.input, "primary")
  if ui.input.device == "mouse" then input.settle(ui.input, ui.input.pointer) end
  if screens[1] and (name == "back" or name == "title") then
    local resumes = closeFrom(ui, name == "back" and math.max(#screens, 2) or 2)
    local resume = navigation.modules[screens[#screens].name].resume
    if resumes and resume then resume(screens[#screens].state) end
    return
  end
  local module, place = navigation.modules[name], #screens + 1
  local opened = { name = name, state = module.open(ui.services, ...) }
  for i = #screens, 1, -1 do
    local isCovered = navigation.modules[screens[i].name].isDialog and not module.isDialog
    if screens[i].name == name or isCovered or name == "play" and i > 1 then place = i end
  end
  closeFrom(ui, place)
  screens[place] = opened
end

---@param ui Ui
---@param name string
---@param ... unknown
---@return fun() act for a menu's item, which goes there
function navigation.to(ui, name, ...)
  local arguments = table.pack(...)
  return function() navigation.go(ui, name, table.unpack(arguments, 1, arguments.n)) end
end

---@param ui Ui
---@param work function
---@param ... unknown
---@return fun() act for a dialog's item, which closes it and then does the work
function navigation.afterClosing(ui, work, ...)
  local arguments = table.pack(...)
  return function()
    navigation.go(ui, "back")
    work(table.unpack(arguments, 1, arguments.n))
  end
end

return navigation
