-- Reads and checks a mode file. What it leaves out is as in the hammer mode.
local files = require("base.files")
local hogline = require("hogline")
local shape = require("base.shape")

local modes = {}

modes.DEFAULT = "hammer"
modes.MOST_ENDS, modes.MOST_SCENARIOS = 99, 9

---@class Scenario
---@field name string
---@field stones? hogline.Stone[] in play at the start
---@field lastStone? hogline.Team throws the last stone of an end, and that is the whole game

---See docs/mods.md.
---@class Mode
---@field title? string
---@field description? string
---@field ice string
---@field ends integer
---@field stonesPerTeam integer
---@field opponent string
---@field weightControl "hold"|"pingpong"
---@field barSeconds number
---@field camera "fixed"|"framing"
---@field iceSpeed number
---@field runError number
---@field broomError number
---@field lastStoneDraw? boolean
---@field protectedStones? integer
---@field noTick? boolean
---@field strictHog? boolean
---@field runOutOfStones? boolean
---@field hogToHog? boolean
---@field scenarios? Scenario[]

local number, either, text, switch = shape.number, shape.oneOf, shape.text, shape.switch

local SCENARIO = shape.record({
  { "name", text, required = true },
  { "stones", shape.stones },
  { "lastStone", shape.team },
})

local MODE = shape.record({
  { "title", text },
  { "description", text },
  { "ice", text },
  { "ends", number(1, modes.MOST_ENDS, true) },
  { "stonesPerTeam", number(1, 8, true) },
  { "opponent", text },
  { "weightControl", either("hold", "pingpong") },
  { "barSeconds", number(0.5, 30) },
  { "camera", either("fixed", "framing") },
  { "iceSpeed", number(0.25, 20) },
  { "runError", number(0, 3) },
  { "broomError", number(0, 1) },
  { "lastStoneDraw", switch },
  { "protectedStones", number(0, 16, true) },
  { "noTick", switch },
  { "strictHog", switch },
  { "runOutOfStones", switch },
  { "hogToHog", switch },
  { "scenarios", shape.list(SCENARIO, 1, modes.MOST_SCENARIOS) },
})

---@param mode Mode
local function checkRoom(mode)
  for i, scenario in ipairs(mode.scenarios or {}) do
    local total = #(scenario.stones or {}) + (scenario.lastStone and 1 or 2 * mode.stonesPerTeam)
    if total > hogline.SHEET.maxStones then
      error(
        ("scenarios[%d] needs %d stones in all, and the limit is %d"):format(
          i,
          total,
          hogline.SHEET.maxStones
        ),
        0
      )
    end
  end
end

---@param name any
---@return table
local function bundled(name)
  local path = ("%s/scripts/modes/%s.lua"):format(files.home, tostring(name):lower())
  if not (tostring(name):match("^%a+$") and files.kind(path)) then
    shape.refuse("base", "the name of a bundled mode", name)
  end
  return files.readData(path)
end

---@param data table
---@return table
local function withDefaults(data)
  local merged = {}
  for _, layer in ipairs({ bundled(modes.DEFAULT), bundled(data.base or modes.DEFAULT), data }) do
    merged.title, merged.description = nil, nil
    for name, value in pairs(layer) do
      merged[name] = value
    end
  end
  merged.base = nil
  return merged
end

---@param data any
---@param name string
---@return Mode
function modes.check(data, name)
  local mode = MODE(type(data) == "table" and withDefaults(data) or data, name)
  checkRoom(mode)
  return mode
end

---@param path string
---@return Mode
function modes.read(path)
  local ok, mode = pcall(modes.check, files.readData(path), "a mode")
  return ok and mode or error(files.blameField(path, tostring(mode)), 0)
end

return modes
