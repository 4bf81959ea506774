-- The folder of recorded games. Each sitting writes a file of its own, so two never share one.
local files = require("base.files")
local library = require("store.library")
local log = require("store.digital.log")
local modes = require("store.modes")
local record = require("store.record")
local uv = require("luv")

local archive = {}

local STAND_IN = "rival"

---@return string
function archive.folder() return files.modFolder() .. "/games" end

---@return string path that no other game has, in this process or another
function archive.newPath()
  return ("%s/%s-%s.json"):format(
    archive.folder(),
    os.date("%Y-%m-%d-%H%M%S"),
    ("%02x%02x%02x%02x"):format(assert(uv.random(4)):byte(1, 4))
  )
end

---@return { path: string, time: number }[] the last played first
function archive.list()
  local games = {}
  for _, name in ipairs(files.list(archive.folder())) do
    local path = archive.folder() .. "/" .. name
    local stat = (name:lower():match("%.json$") or name:lower():match("%.dcl2$"))
      and uv.fs_stat(path)
    games[#games + 1] = stat and { path = path, time = stat.mtime.sec + stat.mtime.nsec / 1e9 }
      or nil
  end
  table.sort(
    games,
    function(a, b) return a.time > b.time or a.time == b.time and a.path > b.path end
  )
  return games
end

---@param path string a record, or a Digital Curling log
---@return Match
---@return number tolerance in metres, within which the engine should agree with it
function archive.open(path)
  if path:lower():match("%.dcl2$") then return log.read(path), 0.02 end
  return record.read(path), 0
end

---@class Unfinished
---@field path string
---@field match? Match
---@field problem? string why there is no match
---@field size? integer

---The game that was played last, unless it is over.
---@return Unfinished?
function archive.unfinished()
  for _, game in ipairs(archive.list()) do
    if game.path:lower():match("%.json$") then
      local size, ok, match = (uv.fs_stat(game.path) or {}).size, pcall(record.read, game.path)
      if not ok then return { path = game.path, problem = tostring(match) } end
      return match.state ~= "over" and { path = game.path, match = match, size = size } or nil
    end
  end
end

---Removes a file that a newer one has taken over from, unless another window has added to it.
---@param earlier Unfinished
function archive.retire(earlier)
  if (uv.fs_stat(earlier.path) or {}).size == earlier.size then os.remove(earlier.path) end
end

---@param kind Kind
---@param name string
---@param otherwise string
---@return Entry
local function named(kind, name, otherwise)
  local ok, entry = pcall(library.named, kind, name)
  return ok and entry or library.find(kind, otherwise)
end

---Readies a match from a record to be played on, with whatever files are here now.
---@param match Match
---@return string? news of an opponent that had to be replaced
function archive.revive(match)
  local news
  match.modeFile = named("mode", match.modeFile.name, modes.DEFAULT)
  match.iceFile = named("ice", match.iceFile.name, "hammer")
  match.players = { red = match.players.red, yellow = match.players.yellow }
  for team, player in pairs(match.players) do
    if player.path and files.kind(player.path) ~= "file" then
      local name = library.nameOf(player.path)
      local entry = named("opponent", name, STAND_IN)
      local isSame = entry.name:lower() == name:lower()
      match.players[team] = { name = isSame and player.name or "Rival", path = entry.path }
      news = not isSame and ("%s is not here, so Rival plays on"):format(player.name) or news
    end
  end
  return news
end

return archive
