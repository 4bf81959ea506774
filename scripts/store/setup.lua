-- Turns what was asked for, on the command line or the title screen, into the terms of a match.
local chance = require("base.chance")
local files = require("base.files")
local ices = require("match.ices")
local library = require("store.library")
local modes = require("store.modes")

local setup = {}

setup.HUMAN = "human"

---@class Choices
---@field mode? string
---@field scenario? integer
---@field ice? string
---@field set? string[] such as "curl=0.03"
---@field red? string
---@field yellow? string
---@field ends? integer
---@field seed? integer
---@field hammer? hogline.Team
---@field error? number
---@field think? number seconds
---@field memory? integer megabytes

---@class Player
---@field name string as shown
---@field path? string an opponent's file; a person has none

---@class Terms
---@field mode Mode
---@field modeFile Entry
---@field scenario? integer
---@field iceFile Entry
---@field knobs hogline.Knobs
---@field players table<hogline.Team, Player>
---@field ends integer
---@field seed integer
---@field errorScale number of the opponents' throws, against the mode's own
---@field hammer? hogline.Team in the first end; otherwise a toss

---@param choice string
---@return Player
local function findPlayer(choice)
  if choice:lower() == setup.HUMAN then return { name = "You" } end
  local entry = library.find("opponent", choice)
  return { name = entry.name:gsub("%c", " "):gsub("^%l", string.upper), path = entry.path }
end

---@param red string
---@param yellow string
---@return table<hogline.Team, Player>
local function findPlayers(red, yellow)
  local players = { red = findPlayer(red), yellow = findPlayer(yellow) }
  if players.red.name == players.yellow.name then
    players.red.name = players.red.path and "Red " .. players.red.name or "Red"
    players.yellow.name = players.yellow.path and "Yellow " .. players.yellow.name or "Yellow"
  end
  return players
end

---@param choices Choices
---@return Terms
function setup.terms(choices)
  local modeFile = library.find("mode", choices.mode or modes.DEFAULT)
  local mode = modes.read(modeFile.path)
  for _, kind in ipairs({ "ice", "opponent" }) do
    local overridden = choices[kind == "ice" and "ice" or "yellow"] or mode[kind] == setup.HUMAN
    local found, problem = pcall(library.find, kind, mode[kind])
    if not (found or overridden) then
      error(files.blameField(modeFile.path, kind .. ": " .. tostring(problem)), 0)
    end
  end
  local iceFile = library.find("ice", choices.ice or mode.ice)
  if (choices.scenario or 1) > #(mode.scenarios or { "the game" }) then
    error(("the %s mode has no scenario %d"):format(modeFile.name, choices.scenario), 0)
  end
  if choices.hammer then mode.lastStoneDraw = nil end
  return {
    hammer = choices.hammer,
    errorScale = choices.error or 1,
    scenario = choices.scenario,
    mode = mode,
    modeFile = modeFile,
    iceFile = iceFile,
    knobs = ices.withSettings(ices.read(iceFile.path), choices.set or {}),
    players = findPlayers(choices.red or setup.HUMAN, choices.yellow or mode.opponent),
    ends = choices.ends or mode.ends,
    seed = choices.seed or chance.freshSeed(),
  }
end

return setup
