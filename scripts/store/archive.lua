-- The folder of recorded games. Each sitting writes a file of its own, so two never share one.
local chart = require("store.chart")
local charted = require("store.charted")
local errors = require("base.errors")
local roster = require("players.roster")
local fail = require("base.errors").fail
local files = require("base.files")
local library = require("base.library")
local log = require("store.digital.log")
local modes = require("store.modes")
local platform = require("base.platform")
local record = require("store.record")
local setup = require("store.setup")
local tables = require("base.tables")

local archive = {}

-- Of records that do not say whether they are finished. Older ones are played on from their replays.
local MOST_READ_WHOLE = 10

---@return string
function archive.folder() return files.modFolder() .. "/games" end

---@return string path that no other game has, in this process or another
function archive.newPath() return ("%s/%s.json"):format(archive.folder(), files.freshName()) end

---@return string path for a game that came in a link
function archive.newLinkPath()
  return ("%s/link-%s.json"):format(archive.folder(), files.freshName())
end

---Such a game is someone else's, and so is not offered to be continued.
---@param path string
---@return boolean
function archive.isFromLink(path) return path:find("/link%-[^/]*$") ~= nil end

---@param ... string folders to list as well as its own
---@return { path: string, time: number, size: integer }[] the last played first
function archive.list(...)
  local games = {}
  for _, folder in ipairs({ archive.folder(), ... }) do
    for _, name in ipairs(platform.list(folder)) do
      if name:lower():match("%.json$") or name:lower():match("%.dcl2$") then
        local stat = platform.stat(folder .. "/" .. name)
        games[#games + 1] = { path = folder .. "/" .. name, time = stat.time, size = stat.size }
      end
    end
  end
  table.sort(
    games,
    function(a, b) return a.time > b.time or a.time == b.time and a.path > b.path end
  )
  return games
end

---@param path string a record, a chart, a Digital Curling log, or the folder in which the server put one
---@param game? integer which, of a file of several charts
---@return Match
---@return string? note if not all of it could be read
function archive.open(path, game)
  if chart.isAt(path) then
    local match = errors.within({ file = path }, charted.match, chart.read(path, game))
    if not game and path:match("^(.*)/") == archive.folder() then match.chartFile = path end
    return match
  end
  if files.kind(path .. "/game.dcl2") then path = path .. "/game.dcl2" end
  return (path:lower():match("%.dcl2$") and log.read or record.read)(path)
end

---@class Unfinished
---@field path string
---@field match? Match
---@field problem? Problem why there is no match
---@field size integer

---@param path string
---@return Unfinished
function archive.reopen(path)
  local size, match, problem = platform.stat(path).size, errors.try(record.read, path)
  return { path = path, match = match, problem = problem, size = size }
end

---@return { path: string, time: number }[] the last played first
function archive.unfinished()
  local games, toRead = {}, MOST_READ_WHOLE
  for _, game in ipairs(archive.list()) do
    local isRecord = game.path:lower():match("%.json$") and not chart.isAt(game.path)
    local isFinished = not isRecord or record.isFinished(game.path)
    if isFinished == nil then
      local match = toRead > 0 and archive.reopen(game.path).match
      isFinished, toRead = toRead <= 0 or match and match.state == "over", toRead - 1
    end
    if not (isFinished or archive.isFromLink(game.path)) then table.insert(games, game) end
  end
  return games
end

---@return Match? the chart that was last worked on, unless its game is over
function archive.unfinishedChart()
  for _, game in ipairs(archive.list()) do
    if chart.isAt(game.path) then
      local match = errors.try(archive.open, game.path)
      return match and match.state ~= "over" and match or nil
    end
  end
end

---Removes a file that a newer one has taken over from, unless another window has added to it.
---@param earlier Unfinished
function archive.retire(earlier)
  if platform.stat(earlier.path).size == earlier.size then os.remove(earlier.path) end
end

---@param rules RulesFile from a record
---@return RulesFile
function archive.findRules(rules)
  local entry = files.kind(rules.path) == "file" and rules or library.named("rules", rules.name)
  if not entry then
    fail('This game cannot go on without its rules, "%s", which are not here.', rules.name)
  end
  return setup.rules(assert(entry).path)
end

---@param kind Kind
---@param name string
---@param otherwise string
---@return Entry
local function named(kind, name, otherwise)
  return errors.try(library.named, kind, name) or library.find(kind, otherwise)
end

---@param match Match from a record
---@return string? news of an opponent that had to be replaced
function archive.findPlayers(match)
  local news
  match.players = tables.copy(match.players)
  for team, player in pairs(match.players) do
    local found, said = roster.find(player)
    match.players[team] = found
    news = said or news
  end
  return news
end

---Readies a match from a record to be played on, with whatever files are here now.
---@param match Match
---@return string? news of an opponent that had to be replaced
function archive.revive(match)
  match.rules = archive.findRules(match.rules)
  match.modeFile = named("mode", match.modeFile.name, modes.DEFAULT)
  match.iceFile = named("ice", match.iceFile.name, "hammer")
  return archive.findPlayers(match)
end

return archive
