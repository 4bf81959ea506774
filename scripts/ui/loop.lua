-- The main loop. It sleeps while nothing moves, and outlives any error in the scripts.
local App = require("ui.app")
local changes = require("ui.live.changes")
local errors = require("base.errors")
local input = require("ui.kit.input")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local platform = require("base.platform")
local rect = require("ui.kit.layout").rect
local sound = require("ui.kit.sound")
local tables = require("base.tables")

local loop = {}

-- Seconds. After a longer stall the game carries on from where it was, instead of jumping.
local LONGEST_FRAME = 0.25
-- Of the code: the first, the one before last, and the newest.
local VERSIONS_KEPT = 3
local BROKEN = "This screen has failed. Mend this and save, or press Esc."

loop.makeCanvas = App.makeCanvas

---Shows why a screen failed. Esc leaves it, unless it was only some other key that went wrong.
---@param app App
---@param events host.Event[]
---@param dt number
local function waitForFix(app, events, dt)
  local ui = app.ui
  ui.clock = ui.clock + dt
  app.moving = false
  sound.sustain(ui)
  for _, event in ipairs(events) do
    local action = input.translate(ui, event)
    if app.broken and action and action.pressed and (action.name == "back" or event.touch) then
      local leaves = (app.handling or "back") == "back"
      app.broken, app.handling = false, nil
      if #ui.screens > 1 or not leaves then notices.clear(ui, "code") end
      if leaves then navigation.go(ui, "back") end
    end
  end
  if not (ui.stale or events[1]) then return end
  ui.canvas:begin()
  notices.draw(ui, rect(0, 0, ui.canvas.w, ui.canvas.h / 2))
  ui.window:present()
  ui.stale = not app.broken
end

---Time is passed before the events, since they came at the end of it.
---@param app App
---@param events host.Event[]
---@param dt number
---@param now number on the clock of events
function loop.frame(app, events, dt, now)
  if app.broken then return waitForFix(app, events, dt) end
  App.update(app, dt)
  -- SDL lets go of every button just before it says that the focus or a pad has gone. Those must not throw.
  local blur = tables.find(events, "type", "blur")
  if blur then App.handle(app, blur) end
  for _, event in ipairs(events) do
    App.handle(app, event)
  end
  app.ui.input.now = now
  -- Whatever an event began is looked at on the very next frame.
  app.moving = app.moving or #events > 0
  if app.ui.stale then
    App.draw(app)
    app.ui.window:present()
  end
end

loop.lookForSaves = changes.apply

---@alias Version { frame: function, makeCanvas: function, lookForSaves: function } of this module

---Runs a frame on the newest code. If that fails, an older version takes over. If the first fails, the
---screen is broken.
---@param app App
---@param versions Version[] the newest last
---@param events host.Event[]
---@param dt number
---@param now number on the clock of events
function loop.step(app, versions, events, dt, now)
  app.ui.quit = app.ui.quit or tables.find(events, "type", "quit") ~= nil
  local _, problem = errors.try(versions[#versions].frame, app, events, dt, now)
  -- Saves are looked for even if the frame failed, since one may be the fix.
  if not problem or app.broken then
    local newer, failure = errors.try(versions[#versions].lookForSaves, app)
    if newer then
      table.insert(versions, newer)
      if #versions > VERSIONS_KEPT then table.remove(versions, 2) end
      _, failure = errors.try(newer.makeCanvas, app)
    end
    problem = not app.broken and failure or nil
  end
  if not problem then return end
  app.broken = #versions == 1
  if not app.broken then table.remove(versions) end
  notices.report(app.ui, "code", problem, app.broken and BROKEN or nil)
  pcall(versions[#versions].makeCanvas, app)
end

---@param app App
---@param beforeFrame? fun(app: App)
function loop.run(app, beforeFrame)
  local ui, versions, last = app.ui, { loop }, platform.now()
  while not ui.quit do
    -- Without vsync nothing else would hold the loop to the display's rate.
    platform.sleep(math.max(1 / ui.window:refreshRate() - (platform.now() - last), 0))
    local isIdle = not (app.moving or app.busy or ui.stale)
    local events, time = ui.window:events(isIdle and changes.LOOK_EVERY or 0)
    if beforeFrame then beforeFrame(app) end
    local now = platform.now()
    loop.step(app, versions, events, math.min(now - last, LONGEST_FRAME), time)
    last = now
  end
  App.close(app)
end

return loop
