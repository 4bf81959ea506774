-- The game's own share of a frame, and how long the card takes to open.
local App = require("ui.app")
local archive = require("store.archive")
local changes = require("ui.live.changes")
local files = require("base.files")
local games = require("ui.games")
local lane = require("ui.game.throw.lane")
local navigation = require("ui.kit.navigation")
local platform = require("base.platform")
local projection = require("ui.rink.projection")
local stage = require("ui.game.stage")
local tables = require("base.tables")
local tools = require("sections.tools")
local tuning = require("ui.tuning")

local FRAME = 1 / 60
local SHAPES = { { "behind", 1280, 720 }, { "above", 1280, 720 }, { "behind", 390, 844 } }

local TEXT = [[
## A frame

Each scene runs for %d frames, with seven stones in the house, on SDL's dummy driver. The time is the game's own: updating,
drawing calls and looking for saved files, but not the painting that a graphics card would do.

%s

With %d games, your card opens in %.0f ms. If it has seen none of them, it opens in %.0f ms and fills in over %.1f s.

Other measurements in `tests/bench` take too long for this page, or need data from elsewhere.
`browser.mjs` times calls and frames in a browser, `teams.lua` rates the bundled teams, and `openings.lua` plays forced openings out.
`foretelling.lua` tries the champion's chances on real games, and `exploiter.lua` is an opponent to tune against the champion.
]]

local function key(app, name, down) App.handle(app, { type = "key", name = name, down = down }) end

---@param place hogline.Point in layout units
---@param down? boolean unless it only moves
local function mouse(app, place, down)
  local scale = app.ui.canvas.scale
  local event = { type = down == nil and "pointer" or "mouse", name = "left", down = down }
  -- A second before each press, so that none is taken for half of a double tap.
  event.time = app.ui.input.now + (down and 1 or FRAME)
  event.x = place.x * scale
  event.y = place.y * scale
  App.handle(app, event)
end

local function crowdedGame(window, view, choices)
  local terms = { seed = 2, yellow = "human", hammer = "yellow" }
  local app = App.new(window, nil, tables.copy(choices or {}, terms))
  app.services.settings.view, app.services.settings.help = view, "never"
  games.start(app.services)
  app.game = app.ui.screens[2].state.game
  for i = 1, 7 do
    app.game.match.stones[i] =
      { id = i, x = i % 3 - 1, y = 0.4 * i - 1.6, team = i % 2 == 0 and "red" or "yellow" }
  end
  App.draw(app)
  return app
end

local function openLane(app)
  local button = tables.find(app.ui.canvas.hotspots, "action", "primary")
  local place = { x = button.x + button.w / 2, y = button.y + button.h / 2 }
  mouse(app, place, true)
  mouse(app, place, false)
  App.draw(app)
end

---Keeps up with the guide, from the hack.
---@param frame integer since the stone was taken hold of
local function push(app, frame)
  local run = app.game.stage.areas.run
  local along = frame * FRAME * lane.guide(app.game, app.game.aims.red)
  mouse(app, { x = run.x, y = run.y - along * run.length }, frame == 0 or nil)
end

local SCENES = {}

function SCENES.dragging(window, view)
  local app = crowdedGame(window, view)
  local function dragTo(point, down)
    local x, y = projection.point(stage.lens(app.game.stage), point)
    mouse(app, { x = x, y = y }, down)
  end
  dragTo({ x = -2, y = 0 }, true)
  return app,
    function(frame)
      dragTo({ x = 1.5 * math.cos(frame / 23) - 0.5, y = 1.5 * math.sin(frame / 40) })
      assert(app.game.aims.red.cursor, "the pale stone is not being dragged")
    end
end

-- The stone is taken hold of afresh before it reaches the line.
function SCENES.lane(window, view)
  local app = crowdedGame(window, view)
  openLane(app)
  return app,
    function(frame)
      push(app, frame % 60)
      assert(app.game.aims.red.lane, "the lane is not open")
    end
end

function SCENES.sweeping(window, view)
  local app = crowdedGame(window, view)
  openLane(app)
  for frame = 0, 120 do
    if app.game.phase == "aiming" then push(app, frame) end
  end
  assert(app.game.phase == "sliding", "the stone was not thrown")
  mouse(app, app.ui.input.pointer, false)
  return app, function(frame) key(app, "Space", frame % 60 < 20) end
end

function SCENES.tuning(window, view)
  local app = crowdedGame(window, view)
  key(app, "T", true)
  return app,
    function(frame) tuning.change(app.services.tuning, { curl = 0.03 + frame / 2e4 }, "drag") end
end

function SCENES.candidates(window, view)
  local app = crowdedGame(window, view, { red = "rival" })
  app.services.settings.overlays = { "coach", "thinking" }
  while app.game.phase == "thinking" do
    App.update(app, 0)
  end
  return app, function() app.game.phaseTime = 0 end
end

---@return string milliseconds
local function measure(window, frames, app, eachFrame)
  local times = {}
  -- The first few warm the caches.
  for frame = -(frames // 24), frames do
    local start = platform.now()
    eachFrame(frame)
    App.update(app, FRAME)
    App.draw(app)
    changes.apply(app)
    if frame > 0 then times[frame] = 1000 * (platform.now() - start) end
    window:present()
    window:events(0)
  end
  App.close(app)
  return ("%.1f, %.1f"):format(tools.percentile(times, 0.5), tools.percentile(times, 0.95))
end

---@return number milliseconds until it is on the screen
---@return number seconds until it is whole
local function openCard(app)
  local start = platform.now()
  navigation.go(app.ui, "card")
  App.draw(app)
  local shown = platform.now()
  while app.ui.screens[2].state.ledger.unread > 0 do
    App.update(app, FRAME)
  end
  navigation.go(app.ui, "back")
  return 1000 * (shown - start), platform.now() - start
end

---@param size Size
---@return string
return function(size)
  local window = assert(require("host.window").open("Hogline benchmark", 1280, 720))
  local game = files.read(files.home .. "/tests/data/bonspiel-1/game-01.json", 1 << 20)
  for i = 1, size.records do
    files.write(("%s/%d.json"):format(archive.folder(), i), game, { replace = true })
  end
  os.remove(files.modFolder() .. "/card.txt")
  local app = App.new(window, nil, {})
  local firstShown, firstWhole = openCard(app)
  local shown = openCard(app)
  App.close(app)

  local rows = { { "Milliseconds: median, 95th percentile" } }
  for column, shape in ipairs(SHAPES) do
    window:resize(shape[2], shape[3])
    rows[1][column + 1] = ("From %s, %d×%d"):format(table.unpack(shape))
    for i, scene in ipairs({ "dragging", "lane", "sweeping", "tuning", "candidates" }) do
      rows[i + 1] = rows[i + 1] or { scene }
      rows[i + 1][column + 1] = measure(window, size.frames, SCENES[scene](window, shape[1]))
    end
  end
  return TEXT:format(size.frames, tools.table(rows), size.records, shown, firstShown, firstWhole)
end
