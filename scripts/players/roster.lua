-- Players as they are named, such as "human", "ada,bold=0.8", "team:ironside" or "program:COMMAND", and as they are stored.
local errors = require("base.errors")
local shape = require("base.shape")
local fail = require("base.errors").fail
local files = require("base.files")
local knobs = require("players.knobs")
local library = require("base.library")
local person = require("players.kinds.person")
local players = require("players")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")
local teamfile = require("players.teamfile")

local roster = {}

roster.HUMAN = person.NAME

roster.TEAM = "team:"

local STAND_IN = "rival"

---The file that a player's line-up came from.
---@class TeamSource: Entry
---@field knobs? table<string, number> that were set on top of the file's
---@field style? string
---@field rating? number

---The players that were typed on the command line. No file can add to them.
---@alias Typed table<string, true>

---@param choice string
---@return string? the rest, if it names a team
local function afterPrefix(choice)
  local isTeam = choice:sub(1, #roster.TEAM):lower() == roster.TEAM
  return isTeam and choice:sub(#roster.TEAM + 1):match("^%s*(.*)") or nil
end

---@param entry Entry of a team
---@param set? table<string, number> knobs of its opponent's, on top of those that it sets
---@return Player
function roster.team(entry, set)
  local player
  local team = teamfile.read(entry, function(read)
    if afterPrefix(read.opponent) then errors.failField("opponent", "opponent cannot be a team") end
    local found, problem = errors.try(roster.player, read.opponent)
    player = found or errors.failField("opponent", "opponent: %s", problem)
  end)
  if set and not player.path then fail("%s is played by a person, who has no knobs", team.title) end
  player.name = team.title
  player.knobs = set and tables.copy(player.knobs or {}, set) or player.knobs
  player.lineup = team.players
  player.team = tables.copy(entry, { knobs = set, style = team.style, rating = team.rating })
  return player
end

---@param choice string
local function refuseUnmarkedTeam(choice)
  local isOpponent = choice:lower() == roster.HUMAN or errors.try(library.named, "opponent", choice)
  local entry = not isOpponent and errors.try(library.find, "team", choice)
  if entry and errors.try(teamfile.read, entry) then
    fail('"%s" is a team, which is named as %s%s', choice, roster.TEAM, choice)
  end
end

---Its knobs are as typed, until players.check has seen them.
---@param choice string
---@param typed? Typed
---@return Player
function roster.player(choice, typed)
  local team = afterPrefix(choice)
  if team then return roster.team(knobs.withFile("team", team)) end
  refuseUnmarkedTeam(choice)
  for _, name in ipairs(players.KINDS) do
    local named = players.kinds[name].named
    local player = named and named(choice, typed)
    if player then return player end
  end
  return fail('there is no player "%s"', choice)
end

---@return string[] the opponents to offer, and then the teams, with the user's own first
function roster.choices()
  local choices = library.names("opponent")
  for _, isBundled in ipairs({ false, true }) do
    for _, entry in ipairs(library.list("team")) do
      if (entry.bundled == true) == isBundled then
        table.insert(choices, roster.TEAM .. entry.name)
      end
    end
  end
  return choices
end

---@param player Player that has a file
---@param set? table<string, number> knobs
---@return string that names it
function roster.choice(player, set)
  local name = player.team and roster.TEAM .. library.reference("team", player.team.path)
    or library.reference("opponent", player.path)
  return name .. knobs.text(set)
end

---For a command that only a script can serve.
---@param choice string
---@return Player
function roster.opponent(choice)
  local player = roster.player(choice)
  if player.team and not player.path then
    fail('this needs an opponent to call, and the opponent of %s is "human"', choice)
  end
  return player.path and player
    or fail('this needs an opponent that is a Lua file, and "%s" is not one', choice)
end

---The game's own, whatever the user has under that name.
---@return Player
function roster.champion()
  return { kind = "script", name = "Champion", path = library.bundled("opponent", "champion").path }
end

---@param match Match in which a stone is about to be thrown
---@param player Player who is asked to call it
---@return Match in which that player's line-up throws it, if there is one
function roster.seated(match, player)
  local team = state.thrower(match)
  local seated = tables.copy(match.players[team], { lineup = player.lineup })
  return tables.copy(match, { players = tables.copy(match.players, { [team] = seated }) })
end

---Two with one name are told apart by their colours.
---@param red Player
---@param yellow Player
---@return table<hogline.Team, Player>
function roster.pair(red, yellow)
  local pair = { red = red, yellow = yellow }
  if red.name ~= yellow.name then return pair end
  for team, player in pairs(pair) do
    local colour = strings.capitalised(team)
    local isNameless = players.isLocal(player) and not player.lineup
    player.name = isNameless and colour or colour .. " " .. player.name
  end
  return pair
end

---@param player Player
---@return string as a table of results has it
function roster.label(player)
  local team = player.team
  if team then return roster.TEAM .. team.name .. knobs.text(team.knobs) end
  if not player.path then return player.name:lower() end
  return library.nameOf(player.path) .. knobs.text(player.knobs)
end

---@class StoredPlayer
---@field name string
---@field path? string unless it is a person. It is empty for an opponent that has no file.
---@field knobs? table<string, number>
---@field lineup? Member[]
---@field team? string the name of the file that the line-up came from

roster.STORED = shape.record({
  { "name", shape.label, required = true },
  { "path", shape.text },
  { "knobs", knobs.SET },
  { "lineup", teamfile.LINEUP },
  { "team", shape.label },
})

---@param player Player
---@return StoredPlayer
function roster.stored(player)
  local stored = { name = player.name, knobs = player.knobs, lineup = player.lineup }
  stored.team = player.team and player.team.name
  if players.isLocal(player) then return stored end
  stored.path = player.path and library.reference("opponent", player.path) or ""
  return stored
end

---@param stored StoredPlayer
---@return Player which `roster.find` must find before it plays
function roster.restore(stored)
  local kind = stored.path and "script" or "person"
  local team = stored.team and { name = stored.team, path = "" }
  return tables.copy(stored, { kind = kind, team = team }) --[[@as Player]]
end

---@param player Player that was stored
---@return Player as its file is now
---@return string? news if another has to stand in
function roster.find(player)
  -- It keeps its line-up, until its team's file is next saved.
  local team = player.team and errors.try(library.named, "team", player.team.name)
  player = tables.copy(player, { team = team })
  local path = player.path
  if not path or path:find("^/") and files.kind(path) == "file" then return player end
  local entry = errors.try(library.named, "opponent", library.nameOf(path))
  if entry then return tables.copy(player, { path = entry.path }) end
  local standIn = roster.opponent(STAND_IN)
  local news = ("%s is not here, so %s plays on"):format(player.name, standIn.name)
  return tables.copy(player, { name = standIn.name, path = standIn.path }), news
end

return roster
