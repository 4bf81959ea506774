-- Makes a match of a server's messages, as they come or from its game.dcl2.
local convert = require("store.digital.convert")
local digital = require("match.digital")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local history = require("match.history")
local referee = require("match.referee")
local shape = require("base.shape")
local state = require("match.state")
local strings = require("base.strings")

local log = {}

local LARGEST, VERSION = 8 * 1024 * 1024, 1

---@class Reading
---@field ready? Message
---@field match? Match
---@field ids table<integer, integer> ours, by a stone's place in their messages

---The log shows the sheet already cleared after an end's last stone, so the engine plays that one.
---The score is still the server's.
---@param self Reading
---@param match Match
---@param update Message
---@return Play
---@return hogline.Report
local function throwOf(self, match, update)
  local shot = digital.shot(update, "last_move.actual_move", state.thrower(match))
  local after, report = state.simulate(match, shot)
  local play = history.throw(shot, after, report)
  if match.shotNumber == 2 * match.stonesPerTeam then
    local score = convert.score(update)
    play.count = { red = score.red - match.score.red, yellow = score.yellow - match.score.yellow }
    shape.byTeam(shape.number(0, 8, true))(play.count, "the end's score")
    self.ids = {}
    return play, report
  end
  self.ids[(shot.team == "red" and 0 or 8) + (match.shotNumber + 1) // 2] = report.id
  local stones = convert.stones(update)
  for _, stone in ipairs(stones) do
    stone.id = self.ids[stone.id] or fail("has a stone that was never thrown")
  end
  play.after = shape.stones(stones, "stones")
  return play, report
end

---@param self Reading
---@param update Message
local function follow(self, update)
  local match = self.match or fail("comes before the game has begun")
  if not update.last_move then return end
  if match.state == "over" then fail("comes after the game is over") end
  referee.prepare(match)
  local shot = shape.at(update, "state.shot", shape.number(0, 15, true))
  if shot ~= match.shotNumber % 16 then fail("is out of turn (is a line missing?)") end
  local reason = (update.state.game_result or {}).reason
  if reason == "concede" or reason == "time_limit" then
    referee.play(match, { action = "concede" })
  else
    referee.play(match, throwOf(self, match, update))
  end
end

---@param message Message
---@return table<hogline.Team, string>
local function namesIn(message)
  local names = {}
  for theirs, team in pairs(convert.TEAMS) do
    names[team] = strings.tidy(shape.at(message, "name." .. theirs, shape.text), 60)
  end
  return names.red == names.yellow
      and { red = "Red " .. names.red, yellow = "Yellow " .. names.yellow }
    or names
end

---@return Reading
function log.begin() return { ids = {} } end

---@param self Reading
---@param message Message
function log.follow(self, message)
  if message.cmd == "is_ready" then self.ready = message end
  if message.cmd == "new_game" then
    self.match = state.new(convert.terms(self.ready or {}, namesIn(message)))
    self.match.isFromLog = true
  end
  if message.cmd == "update" then follow(self, message) end
end

---@param self Reading
---@param line string
local function readLine(self, line)
  local entry = convert.decode(line)
  files.checkFormat(shape.at(entry, "ver.1", shape.number(0, 1e9, true)), VERSION)
  log.follow(self, entry.tag == "gam" and shape.at(entry, "log", shape.table) or {})
end

---A server that was stopped leaves its last line cut short.
---@param path string
---@return Match
---@return string? note
function log.read(path)
  local self, number = log.begin(), 0
  for line, ending in files.read(path, LARGEST):gmatch("([^\n]*)(\n?)") do
    number = number + 1
    local isCutShort = ending == "" and not errors.try(convert.decode, line)
    if line:find("%S") and not isCutShort then
      errors.within({ file = path, line = number }, readLine, self, line)
    end
  end
  local match = self.match or fail("%s: holds no game (the server keeps each in a game.dcl2)", path)
  return match,
    match.state ~= "over" and ("The log is cut short, after %d stones."):format(#match.plays) or nil
end

return log
