-- How long the card takes to open with a thousand games, the first time and afterwards.
-- ./run run tests/bench/cardtime.lua [GAMES]        (with no display, set SDL_VIDEODRIVER=dummy)
local App = require("ui.app")
local archive = require("store.archive")
local files = require("base.files")
local navigation = require("ui.kit.navigation")
local uv = require("luv")

local home = assert(uv.fs_mkdtemp(uv.os_tmpdir() .. "/hogline-bench-XXXXXX"))
uv.os_setenv("XDG_DATA_HOME", home)
local game = files.read(files.home .. "/tests/data/bonspiel-1/game-01.json", 1 << 20)
for i = 1, tonumber(arg[1]) or 1000 do
  files.write(("%s/%d.json"):format(archive.folder(), i), game)
end
local app = App.new(assert(require("host.window").open("Hogline benchmark", 1280, 720)), nil, {})

for _, label in ipairs({ "first", "afterwards" }) do
  local start = uv.hrtime()
  navigation.go(app.ui, "card")
  App.draw(app)
  local shown = uv.hrtime()
  while app.ui.screens[2].state.ledger.unread > 0 do
    App.update(app, 1 / 60)
  end
  print(
    ("%-11s on screen in %4.0f ms, whole in %6.0f ms"):format(
      label,
      (shown - start) / 1e6,
      (uv.hrtime() - start) / 1e6
    )
  )
  navigation.go(app.ui, "back")
end
os.execute(("rm -r '%s'"):format(home))
