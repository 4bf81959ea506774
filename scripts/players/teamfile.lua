-- Reads and checks a team's file: who calls its shots, and the line-up that throws them.
local datafile = require("base.datafile")
local errors = require("base.errors")
local misses = require("curling.misses")
local percentages = require("curling.percentages")
local rotation = require("curling.rotation")
local shape = require("base.shape")
local strings = require("base.strings")

local teamfile = {}

local MOST_PLAYERS = #rotation.POSITIONS
local LONGEST_NAME = 40

---One of a line-up. What is left out is as the level has it.
---@class Member
---@field name? string
---@field draw? number shooting percentage
---@field hit? number
---@field weakerTurn? "in"|"out"
---@field usualMiss? Way

---See docs/mods.md.
---@class TeamFile
---@field title string
---@field opponent string
---@field style? string
---@field rating? number
---@field players Member[]

---@type Shape
function teamfile.shortLabel(value, name)
  return strings.tidy(shape.label(value, name), LONGEST_NAME)
end

local PERCENTAGE = shape.number(percentages.LEAST, percentages.MOST)
local MEMBER = shape.record({
  { "name", teamfile.shortLabel },
  { "draw", PERCENTAGE },
  { "hit", PERCENTAGE },
  { "weakerTurn", shape.oneOf("in", "out") },
  { "usualMiss", shape.oneOf(table.unpack(misses.WAYS)) },
})

---@type Shape
local function member(value, name)
  local called = type(value) == "table" and type(value.name) == "string" and value.name
  local lead = called and strings.tidy(called, LONGEST_NAME) .. ": " or ""
  return errors.within({ lead = lead }, MEMBER, value, name)
end

---@type Shape
function teamfile.LINEUP(value, name)
  local count = #shape.table(value, name)
  if count == 0 and next(value) then
    local example = '{ { name = "Lead", draw = 80, hit = 70 }, { name = "Skip" } }'
    errors.failField(name, "%s must be a list with braces around each, as in %s", name, example)
  end
  if count < 1 or count > MOST_PLAYERS then
    errors.failField(name, "%s must list 1 to %d players, but has %d", name, MOST_PLAYERS, count)
  end
  return shape.list(member, 1, MOST_PLAYERS)(value, name)
end

---@type Shape
local function caller(value, name)
  if value ~= nil then return shape.text(value, name) end
  return errors.failField(name, 'needs someone to call its shots: %s = "rival", or "human"', name)
end

local FILE = shape.record({
  { "title", teamfile.shortLabel },
  { "opponent", caller, required = true },
  { "style", shape.label },
  { "rating", shape.number(0, 4000) },
  { "players", teamfile.LINEUP, required = true },
})

---@param entry Entry
---@param check? fun(team: TeamFile) whose complaint about a field is given that field's line
---@return TeamFile
function teamfile.read(entry, check)
  return datafile.read(entry.path, function(data)
    local team = FILE(data, "a team")
    team.title = team.title or strings.capitalised(entry.name)
    if check then check(team) end
    return team
  end)
end

return teamfile
