-- Plays the real screens: events go through SDL's queue, and frames through the real loop.
local defer = require("base.defer")
local files = require("base.files")
local json = require("dkjson")
local lu = require("luaunit")
local scratch = require("support.scratch")
local uv = require("luv")

local Driver = {}
Driver.__index = Driver

local window

-- Of the frames in which time only passes, one in so many is drawn.
local DRAWN_EVERY = os.getenv("HOGLINE_PAINT") and 1 or 8

-- No test reads the window's pixels, and painting them is most of a frame's time. Every shape is still
-- checked and built, and then clipped away. The sanitizers' runs paint in full.
local function openWindow()
  local opened = assert(require("host.window").open("test", 800, 576))
  local methods = debug.getmetatable(opened).__index
  -- No test may start the user's editor.
  function methods.openElsewhere() return true end
  if os.getenv("HOGLINE_PAINT") then return opened end
  local clip = methods.clip
  function methods.clip(self, ...)
    clip(self, ...)
    clip(self, 0, 0, 1, 1)
  end
  function methods.clear(self, colour) methods.rect(self, 0, 0, 1, 1, colour) end
  return opened
end

-- Looking at every bundled script in each simulated moment would be a fifth of a test's time. Only a copy
-- of them in the scratch folder is ever changed.
local function watchOnlyScratch()
  -- Each new window would work out the same pixels again.
  local painted = {}

  local function rememberTextures()
    local textures = require("ui.rink.textures")
    for _, name in ipairs({ "pebble", "fade", "edgeShade", "granite", "sheen", "icon" }) do
      local paint = textures[name]
      textures[name] = function(...)
        local key = name .. json.encode({ ... })
        painted[key] = painted[key] or table.pack(paint(...))
        return table.unpack(painted[key])
      end
    end
  end

  rememberTextures()
  local watch = require("ui.live.watch")
  local luaFiles = watch.luaFiles
  function watch.luaFiles(folders)
    local own = {}
    for _, folder in ipairs(folders) do
      if folder:find(scratch.root, 1, true) == 1 then table.insert(own, folder) end
    end
    return luaFiles(own)
  end
end

watchOnlyScratch()

-- An old hand who times the bar, from above. It is at the exact level, unless another is chosen, so that a
-- throw goes where a test aims it.
function Driver.open(choices, width, height)
  choices.level = choices.level or next(choices) and "exact" or nil
  local self = Driver.firstRun(choices, width, height)
  self.settings.view, self.settings.help, self.settings.hasWon = "above", "never", true
  self.settings.delivery = "timed"
  self:screenText()
  return self
end

function Driver.firstRun(choices, width, height)
  scratch.remove(files.modFolder() .. "/settings.json")
  scratch.remove(files.modFolder() .. "/games")
  scratch.remove(require("store.lastboard").path())
  return Driver.reopen(choices, width, height)
end

function Driver.reopen(choices, width, height)
  window = window or openWindow()
  window:resize(width or 800, height or 576)
  window:events(0)
  local app = require("ui.app").new(window, require("host.audio").open(), choices)
  local loop = require("ui.loop")
  local self =
    setmetatable({ app = app, loop = loop, versions = { loop }, texts = {}, now = 1 }, Driver)
  self.ui, self.settings, self.tuning = app.ui, app.services.settings, app.services.tuning
  self:frame()
  return self
end

function Driver:close() require("ui.app").close(self.app) end

-- The last screen that is not a dialog.
local function whole(self)
  for i = #self.ui.screens, 1, -1 do
    local screen = self.ui.screens[i]
    if not require("ui.screens." .. screen.name).isDialog then return screen end
  end
end

function Driver:screen() return whole(self).name end
function Driver:state() return whole(self).state end
function Driver:game() return self:state().game end

-- LuaUnit would never finish printing two games that differ.
function Driver:assertStillPlaying(game) lu.assertTrue(self:game() == game, "it is another game") end

function Driver:problems()
  local texts = {}
  for source, notice in pairs(self.ui.notices.problems) do
    texts[source] = notice.text
  end
  return texts
end

-- Notes each piece of text as it is drawn, with its place.
local function listenIn(self)
  local canvas = self.ui.canvas
  if rawget(canvas, "text") then return end
  local class = getmetatable(canvas)
  function canvas.begin()
    self.texts = {}
    class.begin(canvas)
  end
  function canvas.text(_, text, x, y, style)
    local drawn = { text = text, x = x, y = y, clip = canvas.clipped, style = style }
    drawn.isClipped = drawn.clip ~= nil
    drawn.width = class.text(canvas, text, x, y, style)
    table.insert(self.texts, drawn)
    return drawn.width
  end
end

function Driver:frame(dt)
  listenIn(self)
  dt = dt or 1 / 60
  self.now = self.now + dt
  self.loop.step(self.app, self.versions, window:events(0), dt, self.now)
  if not self.expectsProblems then lu.assertEquals(self:problems(), {}) end
end

-- A frame that nobody looks at. The first of each phase is still drawn, in case that fails.
local function pass(self, dt, count)
  local App = require("ui.app")
  local draw = App.draw
  local game = self:game()
  local phase = game and game.phase
  function App.draw(app)
    if count % DRAWN_EVERY == 0 or game and game.phase ~= phase then draw(app) end
  end
  local _ <close> = defer(function() App.draw = draw end)
  self:frame(dt)
end

Driver.pass = pass

function Driver:wait(seconds)
  local frames = math.ceil(seconds / 0.1)
  for left = frames - 1, 0, -1 do
    pass(self, seconds / frames, left)
  end
end

-- Game time runs fast, but an opponent's process needs real time.
function Driver:waitFor(condition)
  local deadline = uv.hrtime() + 60e9
  local frames = 0
  while not condition() do
    assert(uv.hrtime() < deadline, "waited in vain, seeing: " .. self:screenText())
    local game = self:game()
    if not game or game.phase == "thinking" or self:screen() ~= "play" and not game.stage.slide then
      uv.sleep(5)
    end
    frames = frames + 1
    pass(self, 0.25, frames)
  end
  self:frame(0)
end

function Driver:waitForPhase(phase)
  self:waitFor(function() return self:game().phase == phase end)
end

-- It waits for the next frame. Without a time of its own, a press comes long after the one before.
function Driver:post(event)
  if event.down and not event.time then self.now = self.now + 0.5 end
  event.time = event.time or self.now
  event.touch = self.isTouch and event.type ~= "key" or nil
  window:post(event)
end

function Driver:send(event)
  self:post(event)
  self:frame(0)
end

function Driver:set(type, name, down)
  local pointer = type == "mouse" and self.pointer or {}
  self:send({ type = type, name = name, down = down, x = pointer.x, y = pointer.y })
end

function Driver:tap(type, name)
  if type == "mouse" then
    self:set(type, name, true)
  else
    -- A key is up again before anyone could look.
    self:post({ type = type, name = name, down = true })
    pass(self, 0, 1)
  end
  self:set(type, name, false)
end

function Driver:keys(...)
  for _, name in ipairs({ ... }) do
    self:tap("key", name)
  end
end

function Driver:hold(type, name, seconds)
  self:set(type, name, true)
  self:wait(seconds)
  self:set(type, name, false)
end

function Driver:point(x, y)
  self.pointer = { x = x * self.ui.canvas.scale, y = y * self.ui.canvas.scale }
  -- A finger is nowhere until it is down.
  if self.isTouch and not self.ui.input.finger then return end
  self:send({ type = "pointer", x = self.pointer.x, y = self.pointer.y })
end

function Driver:find(text)
  for i = #self.texts, 1, -1 do
    if self.texts[i].text == text then return self.texts[i] end
  end
  error(("%q is not on the screen: %s"):format(text, self:screenText()), 2)
end

function Driver:click(text)
  local found = self:find(text)
  self:point(found.x + 2, found.y)
  self:tap("mouse", "left")
end

function Driver:drag(fromX, fromY, toX, toY)
  self:point(fromX, fromY)
  self:set("mouse", "left", true)
  self:point((fromX + toX) / 2, (fromY + toY) / 2)
  self:point(toX, toY)
  self:set("mouse", "left", false)
end

-- One of several fingers. It lands if `down` is true, lifts if that is false, and otherwise moves.
function Driver:finger(id, place, down)
  local scale = self.ui.canvas.scale
  local event = { type = down == nil and "pointer" or "mouse", name = "left", down = down }
  event.finger, event.x, event.y = id, place.x * scale, place.y * scale
  self.isTouch = true
  self:send(event)
end

-- From the title screen.
function Driver:openBoard()
  self:click("Practice")
  self:click("Your own board")
end

function Driver:leaveGame() self:keys("P", "Up", "Return") end

function Driver:hotspots(action)
  local found = {}
  for _, hotspot in ipairs(self.ui.canvas.hotspots) do
    if hotspot.action == action then table.insert(found, hotspot) end
  end
  return found
end

function Driver:screenText()
  self.ui.stale = true
  self:frame(0)
  local texts = {}
  for i, drawn in ipairs(self.texts) do
    texts[i] = drawn.text
  end
  return table.concat(texts)
end

-- Spaces are ignored, because a wrapped line loses one.
function Driver:sees(text)
  lu.assertStrContains(self:screenText():gsub(" ", ""), (text:gsub(" ", "")))
end

return Driver
