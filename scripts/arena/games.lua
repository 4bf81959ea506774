-- The games of a results file, as matches.
local errors = require("base.errors")
local roster = require("players.roster")
local fail = require("base.errors").fail
local files = require("base.files")
local library = require("base.library")
local packing = require("arena.packing")
local platform = require("base.platform")
local record = require("store.record")
local results = require("arena.results")
local schedule = require("arena.schedule")
local setup = require("store.setup")
local strings = require("base.strings")
local tables = require("base.tables")

local games = {}

---@class Games
---@field path string
---@field tournament Tournament
---@field terms Terms that they share
---@field next fun(): GameResult? in the order that they finished

---@param path string
---@return boolean
function games.isResults(path)
  local line = errors.try(function() return files.lines(path, 1024 * 1024)() end)
  return (line or ""):find('"hogline"%s*:%s*"arena"') ~= nil
end

---@param path string
---@param name string
---@return boolean
local function hasPlayer(path, name)
  local heading = errors.try(results.read, path)
  for _, player in ipairs(heading and heading.tournament.players or {}) do
    if strings.folded(player.name) == strings.folded(name) then return true end
  end
  return false
end

---@param player? string who must have played
---@return string? path of the results in the mod folder that were last added to
function games.latest(player)
  local folder, latest, time = files.modFolder() .. "/arena/", nil, 0
  for _, name in ipairs(platform.list(folder)) do
    local path = folder .. name
    if
      name:find("%.jsonl$")
      and platform.stat(path).time > time
      and (not player or hasPlayer(path, player))
    then
      latest, time = path, platform.stat(path).time
    end
  end
  return latest
end

---A file names its rules, and never says where they are, so it cannot choose what code is run.
---@param path string
---@param rules? string a name or a path, from the command line
---@return Games
function games.open(path, rules)
  local heading, nextGame = results.read(path)
  if not heading.terms then
    fail("%s: keeps only scores, as format 1 did. Run its arena again, with a new --out.", path)
  end
  local terms = errors.within(
    { file = path, line = 1 },
    record.open,
    tables.copy(heading.terms, { plays = {} })
  ).start
  local named = not rules and library.named("rules", terms.rules.name)
  if not (rules or named) then
    fail(
      '%s: was played under the rules "%s". Say where they are, with --rules.',
      path,
      terms.rules.name
    )
  end
  local scoring = terms.rules.scoring
  terms.rules = setup.rules(rules or named and named.path --[[@as string]])
  -- The file may have been edited since.
  if scoring == "own" then terms.rules.scoring = scoring end
  return { path = path, tournament = heading.tournament, terms = terms, next = nextGame }
end

---@param self Games
---@param result GameResult
---@return Match
function games.match(self, result)
  if not result.plays then
    fail("%s: game %d was kept without its stones", self.path, result.game)
  end
  local game, players = schedule.game(self.tournament, result.game), {}
  for _, team in ipairs({ "red", "yellow" }) do
    local entered = self.tournament.players[game[team]]
    local path = entered.program and "" or entered.name:gsub(" %(%d+%)$", ""):gsub(",[%w_]+=.*", "")
    players[team] = roster.restore({
      name = strings.capitalised(entered.name),
      path = entered.opponent or path,
      knobs = entered.knobs,
      lineup = entered.lineup,
    })
  end
  local terms = tables.copy(self.terms, { seed = result.seed, players = players })
  return errors.within({ file = self.path }, packing.unpack, terms, result)
end

---@param self Games
---@param index integer
---@return Match
function games.find(self, index)
  for result in self.next do
    if result.game == index then return games.match(self, result) end
  end
  return fail("%s: has no game %d", self.path, index)
end

---@param self Games
---@param most integer
---@param isWanted fun(result: GameResult): boolean
---@return GameResult[] the earliest that are wanted, in order
---@return integer how many were wanted
function games.first(self, most, isWanted)
  local list, count = {}, 0
  for result in self.next do
    if result.plays and isWanted(result) then
      local place = #list + 1
      while place > 1 and list[place - 1].game > result.game do
        place = place - 1
      end
      table.insert(list, place, result)
      list[most + 1], count = nil, count + 1
    end
  end
  return list, count
end

return games
