-- The drills and the puzzles, as one path.
local datafile = require("base.datafile")
local fail = require("base.errors").fail
local files = require("base.files")
local position = require("store.position")
local tables = require("base.tables")

local path = {}

-- Within a stage the easiest comes first, by how often a shaky hand makes the solver's shot. Stars are
-- stored under these names. no-corner-guard-for-a-steal is left off: to a person it is
-- centre-guard-one-down again.
local STAGES = {
  {
    name = "First shots",
    folder = "drills",
    steps = { "02-takeout", "03-guard", "01-button" },
  },
  {
    name = "Shot making",
    folder = "drills",
    steps = {
      "10-port",
      "11-blank",
      "09-run-back",
      "04-come-around",
      "07-double",
      "08-raise",
      "06-hit-and-roll",
      "05-freeze",
    },
  },
  {
    name = "Defend a lead",
    folder = "puzzles/defending",
    steps = {
      "no-guard-with-a-lead",
      "protected-guard",
      "fifth-stone",
      "sixth-stone",
      "peel-the-guard",
      "peel-the-corner-guard",
      "hit-the-open-stone",
      "cut-them-down",
      "peel-with-weight",
      "hit-on-short-ice",
      "double-them-out",
    },
  },
  {
    name = "Steal a point",
    folder = "puzzles/stealing",
    steps = {
      "guard-the-shot-rock",
      "centre-guard",
      "centre-guard-one-down",
      "force-them",
      "hit-to-force",
      "come-around-theirs",
      "come-around",
    },
  },
  {
    name = "Use the hammer",
    folder = "puzzles/hammer",
    steps = {
      "blank-an-empty-house",
      "spare-your-own-shot-stone",
      "guard-the-corner-when-behind",
      "blank-on-short-ice",
      "guard-while-protected",
      "take-two",
      "split-the-house",
      "use-the-corner-guard",
      "take-three",
      "hit-to-lie-two",
      "take-the-one",
      "hit-and-roll-out",
      "blank-when-one-down",
    },
  },
  {
    name = "For the game",
    folder = "puzzles/last-stone",
    steps = {
      "leave-well-alone",
      "throw-it-away",
      "draw-to-win",
      "draw-for-two",
      "draw-for-three",
      "clear-to-win",
      "hit-second-shot",
      "hit-for-two",
      "hit-for-four",
      "take-the-open-side",
      "take-the-other-side",
      "draw-against-four",
      "around-a-centre-guard",
      "hit-the-button",
      "around-a-tight-guard",
      "raise-to-win",
      "double-to-win",
      "double-on-short-ice",
    },
  },
}

---@class PathStep
---@field name string
---@field title string
---@field stage string

---@param folder string
---@param name string
---@return string
local function fileOf(folder, name) return ("%s/assets/%s/%s.lua"):format(files.home, folder, name) end

---@param data table<string, any>
---@return string
local function titleOf(data) return data.title end

---@type PathStep[]?
local listed

---@return PathStep[] which must not be changed
function path.steps()
  if listed then return listed end
  local steps = {}
  for _, stage in ipairs(STAGES) do
    for _, name in ipairs(stage.steps) do
      local title = datafile.read(fileOf(stage.folder, name), titleOf, position.upgrade)
      table.insert(steps, { name = name, title = title, stage = stage.name })
    end
  end
  listed = steps
  return steps
end

---Raises an error if there is no such step.
---@param name string
---@return Position
function path.open(name)
  for _, stage in ipairs(STAGES) do
    if tables.includes(stage.steps, name) then
      return (position.read(fileOf(stage.folder, name), {}))
    end
  end
  return fail('the path has no step named "%s"', name)
end

return path
