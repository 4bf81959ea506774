-- Runs one overlay, which may be a stranger's. It is asked in every frame, so like rules it runs in this
-- process. It is handed only copies, and gives back only a drawing.
local errors = require("base.errors")
local pens = require("ui.overlays.pens")
local places = require("curling.places")
local sandbox = require("base.sandbox")
local shape = require("base.shape")
local source = require("base.source")
local tables = require("base.tables")
local view = require("turn.view")

local file = {}

local FUNCTIONS = { "onChange", "onFrame" }
local SECONDS = { load = 1, onChange = 1, onFrame = 0.25 }
local MEGABYTES = 128
-- From one change to the next, since a line in every frame would bury the terminal.
local MOST_PRINTS = 50
local LONGEST_CALL_SECONDS = 10

---@class Overlay: Sandbox
---@field functions table<string, function>
---@field callSeconds number for which it wants an opponent's call kept on show
---@field kept? Drawing by `onChange`

---@param self Overlay
---@param own unknown what its file returned
local function adopt(self, own)
  if type(own) == "table" then
    own = tables.copy(own)
    local line = source.lineOf(sandbox.source(self, self.main) or "", "callSeconds")
    local check = shape.number(0, LONGEST_CALL_SECONDS)
    self.callSeconds =
      errors.within({ file = self.main, line = line }, check, own.callSeconds or 0, "callSeconds")
    own.callSeconds = nil
  end
  sandbox.checkFunctions(self, own, FUNCTIONS, "{ onFrame = function(view, ice, window) ... end }")
  self.functions = own
end

---@return integer bytes without garbage
local function memoryHeld()
  collectgarbage()
  return sandbox.memoryInUse()
end

---All overlays draw on one store of memory, so the one that finds it empty may not be the one that took it.
---@param inUse integer that of an overlay which has since been dropped
---@return boolean whether others hold most of what it was allowed
function file.wasCrowdedOut(inUse) return memoryHeld() - inUse > (MEGABYTES << 20) / 2 end

---@param entry Entry
---@param sources? table<string, string|false> gains each file that is looked for, even if it then fails
---@return Overlay
function file.load(entry, sources)
  local self = sandbox.new({
    whom = "overlays",
    name = entry.name,
    main = entry.path,
    sources = sources,
    provide = function(name) return name == "curling.places" and sandbox.lend(places) or nil end,
    provided = '"curling.places"',
    seconds = SECONDS.load,
    megabytes = MEGABYTES,
    -- What it keeps from frame to frame counts.
    inUse = memoryHeld(),
    prints = MOST_PRINTS,
  }) --[[@as Overlay]]
  sandbox.call(self, function() adopt(self, sandbox.run(self, entry.path)) end)
  return self
end

---Raises an error if the overlay is at fault.
---@param self Overlay
---@param name "onChange"|"onFrame"
---@param told overlay.Facts
---@param room overlay.Room
---@return Drawing
function file.draw(self, name, told, room)
  local draw = self.functions[name]
  if name == "onChange" then self.prints = MOST_PRINTS end
  if not draw then return { ice = {}, window = {} } end
  local drawing, ice, window = pens.new(room)
  local seen = view.open(told)
  self.seconds = SECONDS[name]
  sandbox.call(self, function() draw(seen, ice, window) end)
  return drawing
end

return file
