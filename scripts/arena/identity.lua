-- What played a tournament's games. Stored games stand in for new ones only if all of it is the same: the
-- terms, each player's code, Hogline's own, and whatever any of them first read once play had begun.
local digest = require("base.digest")
local files = require("base.files")
local hogline = require("hogline")
local platform = require("base.platform")
local players = require("players")
local snapshot = require("players.snapshot")
local terms = require("store.terms")

local identity = {}

-- The scripts that have a say in how a game goes. Anyone may edit them.
local OWN_FOLDERS = {
  "analysis",
  "arena",
  "base",
  "curling",
  "hogline",
  "match",
  "players",
  "rules",
  "store",
  "turn",
}
local MISSING = "missing"

---Digests of the files that were first looked for during play: by a player's number, or "rules", and then by name.
---@alias LateFiles table<string, table<string, string>>

---@param path string
---@return string
local function ofScripts(path)
  if files.kind(path) ~= "directory" then return digest.ofText(files.read(path, 1 << 24)) end
  local digests = {}
  for _, name in ipairs(platform.list(path)) do
    local isCode = name:find("^[%w-]+$") or name:find("^[%w-]+%.lua$")
    if isCode then digests[name] = ofScripts(path .. "/" .. name) end
  end
  return digest.ofData(digests)
end

---The engine gives the same bits however it was compiled, so it is known by what it does.
---@return table
local function sampleShots()
  local house = {
    { x = -2.5, y = 0.1, team = "red" },
    { x = 0.2, y = -0.2, team = "yellow" },
    { x = 0.6, y = 0.1, team = "red" },
  }
  local outcomes = {}
  for i = 1, 12 do
    local shot = { team = "red", speed = 2.3 + 0.1 * i, broom = -0.6 + 0.05 * i, turn = 1 }
    shot.sweep = { { 2, 2 + i % 3 } }
    local after = hogline.simulateShot(house, shot)
    outcomes[i] = { after, hogline.features(after, "red") }
  end
  return outcomes
end

---@return string
function identity.ofHogline()
  local parts = { engine = digest.ofData(sampleShots()) }
  for _, folder in ipairs(OWN_FOLDERS) do
    parts[folder] = ofScripts(files.home .. "/scripts/" .. folder)
  end
  return digest.ofData(parts)
end

---@param player Player
---@param checked Checked
---@param kept Snapshot
---@return string
function identity.ofPlayer(player, checked, kept)
  if checked.opaque then return digest.ofText(checked.opaque) end
  local digests = {}
  for path in pairs(checked.files) do
    digests[snapshot.nameOf(path, player.path)] = snapshot.digest(kept, path) or nil
  end
  return digest.ofData({ files = digests, knobs = player.knobs, lineup = player.lineup })
end

---@param draw Entries
---@param late LateFiles which gains what a game has read
---@param seats table<hogline.Team, Seat> in which it was played
---@param numbers table<hogline.Team, integer> of the players who sat there
function identity.noteLateFiles(draw, late, seats, numbers)
  local function note(owner, name, found)
    late[owner] = late[owner] or {}
    late[owner][name] = found or MISSING
  end
  for team, seat in pairs(seats) do
    local number = numbers[team]
    for path in pairs(players.files(seat)) do
      if not draw.checked[number].files[path] then
        local name = snapshot.nameOf(path, seat.player.path)
        note(tostring(number), name, snapshot.digest(draw.limits.snapshot, path))
      end
    end
  end
  for name, text in pairs(terms.rulesSources(draw.terms.rules)) do
    if draw.rulesSources[name] == nil then note("rules", name, text and digest.ofText(text)) end
  end
end

---@param tournament Tournament
---@param owner string a key of LateFiles
---@return string
function identity.ownerName(tournament, owner)
  local player = tournament.players[math.tointeger(tonumber(owner)) or 0]
  return player and player.name or "the rules"
end

---@param draw Entries
---@param late? LateFiles of a stored game
---@return string? how they differ from the files that are here now
function identity.outdated(draw, late)
  for owner, digests in pairs(late or {}) do
    local main = draw.players[math.tointeger(tonumber(owner)) or 0] or draw.terms.rules
    for name, was in pairs(digests) do
      local now = snapshot.digest(draw.limits.snapshot, snapshot.pathOf(name, main.path or "/"))
      if (now or MISSING) ~= was then
        return ("the code of %s differs"):format(identity.ownerName(draw.tournament, owner))
      end
    end
  end
end

-- In the order that they are compared. A digest comes after the plainer things that would change it.
local COMPARED = {
  { "gauntlet", "only one is a gauntlet" },
  { "version" },
  { "mode" },
  { "level" },
  { "ice" },
  { "ends" },
  { "seed" },
  { "think" },
  { "memory" },
  { "error" },
  { "rules", "the mode, the level, the rules or the ice's knobs differ" },
  { "code", "Hogline's own code differs" },
}

---@param a Tournament
---@param b Tournament
---@return string? the first way in which they differ
function identity.difference(a, b)
  for i = 1, math.max(#a.players, #b.players) do
    local one = a.players[i] or {}
    local other = b.players[i] or {}
    if one.name ~= other.name then return "the players differ" end
  end
  for _, each in ipairs(COMPARED) do
    local name = each[1]
    if a[name] ~= b[name] then
      return each[2] or ("%s is %s in one and %s in the other"):format(name, a[name], b[name])
    end
  end
  for i, player in ipairs(a.players) do
    if player.code ~= b.players[i].code then
      return ("the code%s of %s differs"):format(
        player.lineup and " or the line-up" or "",
        player.name
      )
    end
  end
end

return identity
