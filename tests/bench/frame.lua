-- The time a frame takes in each part of the game: the game's own work, and the renderer's.
-- ./run run tests/bench/frame.lua [FRAMES]        (with no display, set SDL_VIDEODRIVER=dummy)
local App = require("ui.app")
local changes = require("ui.live.changes")
local games = require("ui.games")
local tables = require("base.tables")
local tuning = require("ui.tuning")
local uv = require("luv")

local FRAME = 1 / 60
local FRAMES = tonumber(arg[1]) or 240
local WARMING_UP = FRAMES // 24

local window = assert(require("host.window").open("Hogline benchmark", 1280, 720))

local function key(app, name, down) App.handle(app, { type = "key", name = name, down = down }) end

local function crowdedGame(view, choices)
  local app = App.new(window, nil, tables.copy(choices or {}, { seed = 2, yellow = "human" }))
  app.services.settings.view, app.services.settings.help = view, "never"
  games.start(app.services)
  app.game = app.ui.screens[2].state.game
  for i = 1, 7 do
    app.game.match.stones[i] =
      { id = i, x = i % 3 - 1, y = 0.4 * i - 1.6, team = i % 2 == 0 and "red" or "yellow" }
  end
  return app
end

local function measure(label, app, eachFrame)
  local own, renderer = {}, 0
  for frame = -WARMING_UP, FRAMES do
    local start = uv.hrtime()
    eachFrame(frame)
    App.update(app, FRAME)
    App.draw(app)
    changes.apply(app)
    local drawn = uv.hrtime()
    window:present()
    window:events(0)
    if frame > 0 then
      own[frame], renderer = (drawn - start) / 1e6, renderer + (uv.hrtime() - drawn) / 1e6 / FRAMES
    end
  end
  table.sort(own)
  local median = own[FRAMES // 2]
  print(
    ("%-30s %6.2f ms %6.2f ms %7.0f%% %9.1f ms"):format(
      label,
      median,
      own[FRAMES * 95 // 100],
      median / FRAME / 10,
      renderer
    )
  )
  App.close(app)
end

local SCENES = {}

function SCENES.aiming(view)
  local app = crowdedGame(view)
  return app, function(frame) app.game.aims.red.broom = math.sin(frame / 40) end
end

function SCENES.sweeping(view)
  local app = crowdedGame(view)
  key(app, "Space", true)
  App.update(app, 1.2)
  key(app, "Space", false)
  return app, function(frame) key(app, "Space", frame % 60 < 20) end
end

function SCENES.tuning(view)
  local app = crowdedGame(view)
  key(app, "T", true)
  return app,
    function(frame) tuning.change(app.services.tuning, { curl = 0.03 + frame / 2e4 }, "drag") end
end

function SCENES.candidates(view)
  local app = crowdedGame(view, { red = "rival" })
  app.services.settings.thinking = true
  while app.game.phase == "thinking" do
    App.update(app, 0)
  end
  return app, function() app.game.phaseTime = 0 end
end

print("                                median      95th  of 1/60 s   renderer")
for _, shape in ipairs({ { "behind", 1280, 720 }, { "above", 1280, 720 }, { "behind", 390, 844 } }) do
  window:resize(shape[2], shape[3])
  for _, scene in ipairs({ "aiming", "sweeping", "tuning", "candidates" }) do
    measure(("%s, %s, %d×%d"):format(scene, table.unpack(shape)), SCENES[scene](shape[1]))
  end
end
