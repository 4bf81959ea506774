-- Between Digital Curling 3's messages and Hogline's terms.
local roster = require("players.roster")
local clamp = require("base.numbers").clamp
local digital = require("match.digital")
local fail = require("base.errors").fail
local hogline = require("hogline")
local ices = require("match.ices")
local json = require("base.json")
local levels = require("store.levels")
local library = require("base.library")
local modes = require("store.modes")
local setup = require("store.setup")
local shape = require("base.shape")

local SHEET = hogline.SHEET

local convert = {}

convert.TEAMS = { team0 = "red", team1 = "yellow" }

local TEE, STONES_PER_TEAM, VERSION = digital.TEE, digital.STONES_PER_TEAM, digital.VERSION
local USUAL_PLAYER, USUAL_ENDS = { max_speed = 4, stddev_speed = 0.0076, stddev_angle = 0.0018 }, 10
local TEAM, METRES, POINTS =
  shape.oneOf("team0", "team1"), shape.number(-100, 100), shape.number(0, 8, true)

local field = shape.at

---A server may keep any of the game's settings from its clients.
---@param check Shape
---@param usual unknown
---@return Shape
local function unlessHidden(check, usual)
  return function(value, name) return value == nil and usual or check(value, name) end
end

---@param line string
---@return Message
function convert.decode(line)
  -- A trajectory can be a megabyte that nothing here needs, and parsing it would be on the clock.
  return json.decode((line:gsub('"trajectory"%s*:%s*%b{}', '"trajectory":null')))
end

---@param greeting Message the `dc` message
function convert.checkVersion(greeting)
  local major = field(greeting, "version.major", shape.number(0, 1e9, true))
  if major ~= VERSION then
    fail("is version %d of the protocol, and Hogline speaks version %d", major, VERSION)
  end
end

---@param message Message
---@param path string
---@return hogline.Team
function convert.team(message, path) return convert.TEAMS[field(message, path, TEAM)] end

---One of a team's four throwers. The seeds that the server may reveal are never read.
---@param ready Message the `is_ready` message
---@param team string theirs
---@param place integer from 1
---@return { topSpeed: number, runError: number, broomError: number }
function convert.thrower(ready, team, place)
  local player =
    field(ready, ("game.players.%s.%d"):format(team, place), unlessHidden(shape.table, {}))
  local ice, usual = hogline.ice("fcv1"), player.type == "identical" and {} or USUAL_PLAYER
  local function figure(name, default)
    return shape.number(0, 100)(player[name] or usual[name] or default, name)
  end
  local draw, speedError = ice:weightFor(ice.length), math.min(figure("stddev_speed", 0), 1)
  return {
    topSpeed = math.min(figure("max_speed", SHEET.topSpeed), SHEET.topSpeed),
    runError = math.min(ice:runOut(draw + speedError / 2) - ice:runOut(draw - speedError / 2), 3),
    broomError = math.min(TEE * figure("stddev_angle", 0), 1),
  }
end

---@param ready Message the `is_ready` message
---@param names table<hogline.Team, string>
---@return Terms
function convert.terms(ready, names)
  field(ready, "game.rule", unlessHidden(shape.oneOf("normal"), "normal"))
  local ends, thrower =
    field(
      ready,
      "game.setting.max_end",
      unlessHidden(shape.number(1, modes.MOST_ENDS, true), USUAL_ENDS)
    ),
    convert.thrower(ready, "team0", 1)
  local mode = modes.check({
    base = "regulation",
    title = "Digital Curling",
    ends = ends,
    lastStoneDraw = false,
    protectedStones = field(ready, "game.setting", unlessHidden(shape.table, {})).five_rock_rule
          == false
        and 4
      or 5,
    noTick = false,
    strictHog = true,
    runOutOfStones = false,
    runError = thrower.runError,
    broomError = thrower.broomError,
  })
  return {
    mode = mode,
    modeFile = library.bundled("mode", "regulation"),
    level = levels.exact(),
    iceFile = library.bundled("ice", "fcv1"),
    rules = setup.rules(library.bundled("rules", modes.STANDARD_RULES).path),
    knobs = ices.change("fcv1", { sweepBudget = 0 }),
    -- An empty path is an opponent whose file is not here.
    players = {
      red = roster.restore({ name = names.red, path = "" }),
      yellow = roster.restore({ name = names.yellow, path = "" }),
    },
    ends = ends,
    seed = 1,
    errorScale = 1,
    hammer = "yellow",
  }
end

---@param update Message
---@return hogline.Stone[] whose ids are their places in the message
function convert.stones(update)
  local stones, inside = {}, SHEET.stoneRadius + 1e-5
  local widest = SHEET.sideLine - inside
  for side, team in ipairs({ "team0", "team1" }) do
    for place = 1, STONES_PER_TEAM do
      local path = ("state.stones.%s.%d.position"):format(team, place)
      if field(update, "state.stones." .. team, shape.table)[place] then
        stones[#stones + 1] = {
          id = (side - 1) * STONES_PER_TEAM + place,
          team = convert.TEAMS[team],
          -- Their single precision can round a stone that is just in play onto the line.
          x = math.min(
            field(update, path .. ".y", METRES) - TEE,
            SHEET.backLine + 2 * SHEET.stoneRadius - inside
          ),
          y = clamp(-field(update, path .. ".x", METRES), -widest, widest),
        }
      end
    end
  end
  return stones
end

---@param update Message
---@return hogline.Points
function convert.score(update)
  local score = {}
  for theirs, team in pairs(convert.TEAMS) do
    score[team] = POINTS((update.state.extra_end_score or {})[theirs] or 0, "state.extra_end_score")
    for _, points in pairs(field(update, "state.scores." .. theirs, shape.table)) do
      score[team] = score[team] + POINTS(points, "state.scores")
    end
  end
  return score
end

return convert
