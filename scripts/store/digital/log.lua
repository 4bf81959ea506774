-- Reads the server's game.dcl2 as a match.
local convert = require("store.digital.convert")
local files = require("base.files")
local history = require("match.history")
local hogline = require("hogline")
local process = require("players.process")
local rules = require("match.state")
local shape = require("base.shape")

local log = {}

local LARGEST, VERSION = 8 * 1024 * 1024, 1

---@class Reading
---@field ready? table
---@field match? Match
---@field ids table<integer, integer> ours, by a stone's place in their messages

---The log shows the sheet already cleared after an end's last stone, so the engine plays that one.
---The score is still the server's.
---@param self Reading
---@param match Match
---@param update table
---@return Play
local function throwOf(self, match, update)
  local shot = convert.lastShot(update, rules.thrower(match))
  local after, report = hogline.simulateShot(match.stones, shot, rules.shotOptions(match))
  local play = history.throw(shot, after, report)
  if match.shotNumber == 2 * match.stonesPerTeam then
    local score = convert.score(update)
    play.count = { red = score.red - match.score.red, yellow = score.yellow - match.score.yellow }
    shape.byTeam(shape.number(0, 8, true))(play.count, "the end's score")
    self.ids = {}
    return play
  end
  self.ids[(shot.team == "red" and 0 or 8) + (match.shotNumber + 1) // 2] = report.id
  local stones = convert.stones(update)
  for _, stone in ipairs(stones) do
    stone.id = self.ids[stone.id] or error("has a stone that was never thrown", 0)
  end
  play.after = shape.stones(stones, "stones")
  return play
end

---@param self Reading
---@param update table
local function follow(self, update)
  local match = self.match or error("comes before the game has begun", 0)
  if not update.last_move then return end
  if match.state == "over" then error("comes after the game is over", 0) end
  if match.state == "scored" then rules.nextEnd(match) end
  local shot = convert.field(update, "state.shot", shape.number(0, 15, true))
  if shot ~= match.shotNumber % 16 then error("is out of turn (is a line missing?)", 0) end
  local reason = (update.state.game_result or {}).reason
  history.make(
    match,
    (reason == "concede" or reason == "time_limit") and { action = "concede" }
      or throwOf(self, match, update)
  )
end

---@param message table
---@return table<hogline.Team, string>
local function namesIn(message)
  local names = {}
  for theirs, team in pairs(convert.TEAMS) do
    names[team] = process.tidy(convert.field(message, "name." .. theirs, shape.text), 60)
  end
  return names.red == names.yellow
      and { red = "Red " .. names.red, yellow = "Yellow " .. names.yellow }
    or names
end

---@param self Reading
---@param line string
local function readLine(self, line)
  local entry = convert.decode(line)
  files.checkFormat(convert.field(entry, "ver.1", shape.number(0, 1e9, true)), VERSION)
  local message = entry.tag == "gam" and convert.field(entry, "log", shape.table) or {}
  if message.cmd == "is_ready" then self.ready = message end
  if message.cmd == "new_game" then
    self.match = rules.newMatch(convert.terms(self.ready or {}, namesIn(message)))
  end
  if message.cmd == "update" then follow(self, message) end
end

---@param path string
---@return Match
function log.read(path)
  local self, number = { ids = {} }, 0
  for line in (files.read(path, LARGEST) .. "\n"):gmatch("([^\n]*)\n") do
    number = number + 1
    if line:find("%S") then
      local ok, problem = pcall(readLine, self, line)
      if not ok then error(("%s:%d: %s"):format(path, number, problem), 0) end
    end
  end
  return self.match or error(path .. ": holds no game (the server keeps each in a game.dcl2)", 0)
end

return log
