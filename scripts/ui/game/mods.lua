-- A game's ice, mode, level, rules, teams and opponents, as their files are saved. One that is at fault changes nothing.
local errors = require("base.errors")
local files = require("base.files")
local flow = require("ui.game.flow")
local levels = require("store.levels")
local modes = require("store.modes")
local notices = require("ui.kit.notices")
local players = require("players")
local roster = require("players.roster")
local rulesfile = require("match.rulesfile")
local skip = require("ui.game.call.skip")
local state = require("match.state")
local tables = require("base.tables")
local tuning = require("ui.tuning")
local watch = require("ui.live.watch")

local mods = {}

local PRINTS_KEPT = 8
local BEFORE_THE_THROW =
  { aiming = true, deciding = true, thinking = true, calling = true, faulted = true }

---@param game Game
---@return table<string, unknown> paths
function mods.files(game)
  local match = game.match
  local paths = { [match.iceFile.path] = true, [match.modeFile.path] = true }
  if match.levelFile then paths[match.levelFile.path] = true end
  for path in pairs(match.rules.sources or {}) do
    paths[path] = true
  end
  for _, seat in pairs(game.seats) do
    if seat.player.team then paths[seat.player.team.path] = true end
    for path in pairs(players.files(seat)) do
      paths[path] = true
    end
  end
  return paths
end

---@param paths table<string, unknown>
---@param saved table<string, true>
---@return boolean
local function includes(paths, saved)
  for path in pairs(saved) do
    if paths[path] ~= nil then return true end
  end
  return false
end

---If the game is waiting for a fix, a save that does not load takes the fault's place on its card.
---@param game Game
---@param source string
---@param isWaiting boolean
---@param problem? Problem
---@param name string
local function tell(game, source, isWaiting, problem, name)
  if not problem then return notices.clear(game.ui, source, "Reloaded " .. name) end
  notices.report(game.ui, source, problem)
  if not isWaiting then return end
  game.fault = files.readable(problem)
  notices.clear(game.ui, source)
end

---@param match Match
local function rereadMode(match)
  local mode = modes.read(match.modeFile.path)
  match.ends, match.mode = mode.ends ~= match.mode.ends and mode.ends or match.ends, mode
end

---A stone that has not left the hand is called again, for whoever now throws it.
---@param game Game
---@param team hogline.Team
local function rereadTeam(game, team)
  local match = game.match
  local was = match.players[team]
  local player = roster.team(was.team, was.team.knobs)
  local limits = game.settings.choices
  players.check(player, limits)
  -- The two must not come to share a name.
  if player.name == match.players[state.OTHER[team]].name then player.name = was.name end
  match.players = tables.copy(match.players, { [team] = player })
  players.leave(game.seats[team])
  game.seats[team] = players.seat(player, limits)
  if state.actor(match) == team and BEFORE_THE_THROW[game.phase] then flow.beginTurn(game) end
end

---@param game Game
---@param ice Tuning
---@param saved table<string, true>
---@param isNewCode boolean
function mods.reload(game, ice, saved, isNewCode)
  local match, isStalled = game.match, game.phase == "stalled"
  if saved[match.iceFile.path] then tuning.fileChanged(ice) end
  if saved[match.modeFile.path] then
    tell(game, "mode", false, select(2, errors.try(rereadMode, match)), "the mode")
  end
  if match.levelFile and saved[match.levelFile.path] then
    local level, problem = errors.try(levels.reread, match.level, match.levelFile.path)
    match.level = level or match.level
    tell(game, "level", false, problem, "the level")
  end
  -- What rules that failed were missing may be in a file that they never got to read.
  local isWanted = isStalled or game.ui.notices.problems.rules
  -- A bonspiel keeps its rules, unless it cannot go on under them.
  if isWanted or not match.occasion and includes(match.rules.sources or {}, saved) then
    tell(
      game,
      "rules",
      isStalled,
      select(2, errors.try(rulesfile.reload, match.rules)),
      "the rules"
    )
  end
  for _, team in ipairs(state.TEAMS) do
    local file = match.players[team].team
    if file and saved[file.path] then
      local _, problem = errors.try(rereadTeam, game, team)
      tell(game, team .. " team", false, problem, match.players[team].name)
    end
  end
  for _, seat in pairs(game.seats) do
    if
      isNewCode
      or watch.anyWithin(saved, files.home .. "/ai/lib")
      or includes(players.files(seat), saved)
    then
      players.reload(seat)
    end
  end
end

---@param game Game
---@param team hogline.Team
local function collectPrints(game, team)
  local lines = players.takePrinted(game.seats[team])
  players.echo(game.match.players[team].name, lines)
  for _, line in ipairs(lines) do
    table.insert(game.printed, { team = team, line = line })
    if #game.printed > PRINTS_KEPT then table.remove(game.printed, 1) end
  end
end

---An opponent that is replaced in the middle of its own turn starts the turn again.
---@param game Game
---@return boolean loading
function mods.update(game)
  local isLoading = false
  for _, team in ipairs(state.TEAMS) do
    local seat = game.seats[team]
    local phase = state.actor(game.match) == team and game.phase
    collectPrints(game, team)
    local reload = players.finishReload(seat)
    if reload and reload.isDone then
      tell(game, team, phase == "faulted", reload.problem, seat.player.name)
      local isMidTurn = phase == "thinking" or phase == "calling" or phase == "faulted"
      if isMidTurn and not reload.problem then flow.beginTurn(game) end
    end
    isLoading = isLoading or reload ~= nil and not reload.isDone
  end
  return isLoading
end

---@param game Game
function mods.close(game)
  players.leaveBoth(game.seats)
  skip.dismiss(game)
  for _, source in ipairs({
    "ice",
    "mode",
    "level",
    "rules",
    "red",
    "yellow",
    "red team",
    "yellow team",
  }) do
    notices.clear(game.ui, source)
  end
end

return mods
