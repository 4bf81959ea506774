-- Reads and checks a mode file. What it leaves out is as in the hammer mode.
local datafile = require("base.datafile")
local errors = require("base.errors")
local hogline = require("hogline")
local library = require("base.library")
local shape = require("base.shape")

local modes = {}

modes.DEFAULT, modes.STANDARD_RULES = "hammer", "standard"
modes.MOST_ENDS, modes.MOST_SCENARIOS = 99, 9

---@alias View "behind"|"above"

---@class Scenario
---@field name string
---@field stones? hogline.Stone[] in play at the start
---@field lastStone? hogline.Team throws the last stone of an end, and that is the whole game

---See docs/mods.md.
---@class Mode
---@field title? string
---@field description? string
---@field rules? string
---@field level? string
---@field ice string
---@field ends integer
---@field stonesPerTeam integer
---@field opponent string
---@field weightControl "stroke"|"hold"|"pingpong"
---@field barSeconds number
---@field camera "fixed"|"framing"
---@field view? View until the player chooses one; "behind" if left out
---@field iceSpeed number
---@field runError number
---@field broomError number
---@field lastStoneDraw? boolean
---@field protectedStones? integer
---@field placedGuard? number
---@field noBroom? boolean
---@field noTick? boolean
---@field strictHog? boolean
---@field runOutOfStones? boolean
---@field digitalThrows? boolean
---@field hogToHog? boolean
---@field scenarios? Scenario[]

local number, either, text, switch = shape.number, shape.oneOf, shape.text, shape.switch

local SCENARIO = shape.record({
  { "name", shape.label, required = true },
  { "stones", shape.stones },
  { "lastStone", shape.team },
})

local MODE = shape.record({
  { "title", shape.label },
  { "description", shape.label },
  { "rules", text },
  { "level", text },
  { "ice", text },
  { "ends", number(1, modes.MOST_ENDS, true) },
  { "stonesPerTeam", number(1, 8, true) },
  { "opponent", text },
  { "weightControl", either("stroke", "hold", "pingpong") },
  { "barSeconds", number(0.5, 30) },
  { "camera", either("fixed", "framing") },
  { "view", either("behind", "above") },
  { "iceSpeed", number(0.25, 20) },
  { "runError", number(0, 3) },
  { "broomError", number(0, 1) },
  { "lastStoneDraw", switch },
  { "protectedStones", number(0, 16, true) },
  { "placedGuard", number(2.2, 6) },
  { "noBroom", switch },
  { "noTick", switch },
  { "strictHog", switch },
  { "runOutOfStones", switch },
  { "digitalThrows", switch },
  { "hogToHog", switch },
  { "scenarios", shape.list(SCENARIO, 1, modes.MOST_SCENARIOS) },
})

---@param mode Mode
local function checkRoom(mode)
  for i, scenario in ipairs(mode.scenarios or {}) do
    local total = #(scenario.stones or {}) + (scenario.lastStone and 1 or 2 * mode.stonesPerTeam)
    local field, most = ("scenarios[%d]"):format(i), hogline.SHEET.maxStones
    if total > most then
      errors.failField(field, "%s needs %d stones in all, and the limit is %d", field, total, most)
    end
  end
end

---@param data unknown
---@param name? string
---@return Mode
function modes.check(data, name)
  name = name or "a mode"
  local mode = MODE(library.overBase("mode", modes.DEFAULT, shape.table(data, name)), name)
  checkRoom(mode)
  if mode.opponent:lower() == "human" then mode.opponent = "human" end
  return mode
end

---@param path string
---@return Mode
function modes.read(path) return datafile.read(path, modes.check) end

return modes
