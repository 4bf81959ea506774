-- The main loop. It sleeps while nothing moves, and outlives any error in the scripts.
local App = require("ui.app")
local changes = require("ui.live.changes")
local opponents = require("ui.game.mods")
local problems = require("ui.kit.notices")
local uv = require("luv")

local loop = {}

-- Seconds. After a longer stall the game carries on from where it was, instead of jumping.
local LONGEST_FRAME = 0.25

loop.dress = App.dress

---Time is passed before the events, since they came at the end of it.
---@param app App
---@param events host.Event[]
---@param dt number
---@return table? newer this module's replacement, after a reload
function loop.frame(app, events, dt)
  App.update(app, dt)
  for _, event in ipairs(events) do
    App.handle(app, event)
  end
  -- Whatever an event began is looked at on the very next frame.
  app.moving = app.moving or #events > 0
  if app.stale then
    App.draw(app)
    app.window:present()
  end
  return changes.apply(app)
end

---When no version of the code can run a frame, this shows why and waits for a better one.
---@param app App
---@param dt number
---@return table? newer
local function rescue(app, _, dt)
  app.clock, app.moving, app.stale = app.clock + dt, false, false
  app.canvas:begin()
  problems.draw(app, { x = 0, y = 0, w = app.canvas.w, h = app.canvas.h / 2 })
  app.window:present()
  return changes.apply(app)
end

---The versions of this module that can run the game: the first, the one before last, the newest.
---@alias Versions table[]

---Runs a frame on the newest code. If that fails, an older version takes over.
---@param app App
---@param versions Versions
---@param events host.Event[]
---@param dt number
function loop.step(app, versions, events, dt)
  for _, event in ipairs(events) do
    app.quit = app.quit or event.type == "quit"
  end
  local current = versions[#versions]
  local ok, result = pcall(current and current.frame or rescue, app, events, dt)
  if ok and result then
    if #versions == 3 then table.remove(versions, 2) end
    table.insert(versions, result)
    ok, result = pcall(result.dress, app)
  end
  if ok then return end
  problems.report(app, "code", result)
  table.remove(versions)
  pcall((versions[#versions] or loop).dress, app)
end

---@param app App
function loop.run(app)
  local versions, last = { loop }, uv.hrtime()
  while not app.quit do
    -- Without vsync nothing else would hold the loop to the display's rate.
    local early = 1000 / app.window:refreshRate() - (uv.hrtime() - last) / 1e6
    if early >= 1 then uv.sleep(math.floor(early)) end
    local events = app.window:events((app.moving or app.stale) and 0 or changes.LOOK_EVERY)
    local now = uv.hrtime()
    loop.step(app, versions, events, math.min((now - last) / 1e9, LONGEST_FRAME))
    last = now
  end
  opponents.dismiss(app)
end

return loop
