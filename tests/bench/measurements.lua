-- Writes docs/measurements.md: ./run run tests/bench/measurements.lua [full|brief [FILE]]
-- After a kill, the same command keeps the sections and the games that were finished.
local digest = require("base.digest")
local files = require("base.files")
local hogline = require("hogline")
local identity = require("arena.identity")
local platform = require("base.platform")
local strings = require("base.strings")
local tools = require("sections.tools")
local uv = require("luv")
local watch = require("ui.live.watch")

---@class Size
---@field games { club: integer, rival: integer, close: integer, equals: integer, regulation: integer, doubles: integer, hands: integer }
---@field ends? integer instead of each mode's own
---@field draws integer
---@field positions integer
---@field shooting { given: number[], ends: integer }
---@field seconds number for each of the engine's timings
---@field fuzzed integer shots
---@field frames integer
---@field records integer on the card
---@field served { games: integer[], seconds: number }
---@field puzzlers string[]

---@type table<string, Size>
local SIZES = {
  full = {
    games = {
      club = 100,
      rival = 200,
      close = 200,
      equals = 140,
      regulation = 40,
      doubles = 24,
      hands = 80,
    },
    draws = 500,
    positions = 200,
    shooting = { given = { 60, 80 }, ends = 40 },
    seconds = 0.3,
    fuzzed = 200000,
    frames = 120,
    records = 200,
    served = { games = { 100, 300, 1000 }, seconds = 30 },
    puzzlers = { "club", "rival", "champion" },
  },
  brief = {
    games = { club = 2, rival = 2, close = 2, equals = 2, regulation = 2, doubles = 2, hands = 0 },
    ends = 1,
    draws = 2,
    positions = 1,
    shooting = { given = {}, ends = 1 },
    seconds = 0.001,
    fuzzed = 480,
    frames = 2,
    records = 3,
    served = { games = { 1 }, seconds = 0 },
    puzzlers = { "club" },
  },
}
local SECTIONS =
  { "ladder", "realism", "calls", "hands", "ices", "accuracy", "speed", "server", "frames" }

local HEADING = [[
# Measurements

`./run run tests/bench/measurements.lua` writes this page in about 35 minutes, and carries on after a kill.
This run was of Hogline %s at the %s size, on %d cores of: %s.
Games depend only on their seeds, which played no part in training or tuning. Times vary by a fifth, so trust the ratios.
]]

local sizeName = arg[1] or "full"
local size = assert(SIZES[sizeName], "the size is full or brief")
local page = arg[2] or files.home .. "/docs/measurements.md"

local subject = { identity.ofHogline(), size, uv.cwd(), page }
for _, path in ipairs(watch.luaFiles({ files.home .. "/ai" })) do
  table.insert(subject, digest.ofText(files.read(path, 1 << 24)))
end
local key = digest.ofData(subject)
local work = ("%s/measurements-%s"):format(tools.BUILD, key)
-- No mod of the user's may stand in for a bundled file.
platform.setVariable("XDG_DATA_HOME", work)
platform.setVariable("SDL_VIDEODRIVER", "dummy")
platform.setVariable("SDL_AUDIODRIVER", "dummy")

local processor = uv.cpu_info()[1].model
local parts = { HEADING:format(hogline.VERSION, sizeName, platform.cores(), processor) }
for _, name in ipairs(SECTIONS) do
  local path = ("%s/%s.md"):format(work, name)
  if not files.kind(path) then
    local start = platform.now()
    files.write(path, require("sections." .. name)(size))
    print(("%-9s %4.0f s"):format(name, platform.now() - start))
  end
  table.insert(parts, files.read(path, 1 << 20))
end
files.write(page, table.concat(parts, "\n"), { replace = true })
tools.output("rm -r " .. strings.quoted(work))
print("Wrote " .. files.shorten(page))
