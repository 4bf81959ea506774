-- The opponents' processes in a windowed game. A changed opponent is loaded in a second process,
-- and takes over only if that works, so a half-saved file costs nothing.
local problems = require("ui.kit.notices")
local process = require("players.process")
local rules = require("match.state")

local opponents = {}

local PRINTS_KEPT = 8

---@class Seat
---@field playing Process
---@field understudy? Process a newer version, still loading
---@field uses table<string, true> files that the last understudy read

---@param app App
function opponents.dismiss(app)
  for team, seat in pairs(app.seats) do
    process.stop(seat.playing)
    if seat.understudy then process.stop(seat.understudy) end
    problems.clear(app, team)
  end
  app.seats = {}
end

---@param app App
---@param match Match
function opponents.seat(app, match)
  opponents.dismiss(app)
  for team, player in pairs(match.players) do
    if player.path then
      app.seats[team] = { playing = process.new(player.path, app.choices), uses = {} }
    end
  end
end

---The files whose change would change an opponent.
---@param seat Seat
---@return table<string, true>
function opponents.files(seat)
  local paths = {}
  for _, uses in ipairs({ seat.playing.uses, seat.uses }) do
    for path in pairs(uses) do
      paths[path] = true
    end
  end
  return paths
end

---@param app App
---@param seat Seat
function opponents.reload(app, seat)
  if seat.understudy then process.stop(seat.understudy) end
  seat.understudy = process.new(seat.playing.path, app.choices)
  seat.uses = seat.understudy.uses
  process.ask(seat.understudy, { ask = "load" })
end

---@param app App
---@param team hogline.Team
---@param from Process
local function collectPrints(app, team, from)
  local printed = app.game.printed
  for _, line in ipairs(process.takePrinted(from)) do
    io.stderr:write(("[%s] %s\n"):format(app.game.match.players[team].name, line))
    table.insert(printed, { team = team, line = line })
    if #printed > PRINTS_KEPT then table.remove(printed, 1) end
  end
end

---@param app App
---@param team hogline.Team
---@param seat Seat
---@return boolean replaced
local function audition(app, team, seat)
  local understudy = seat.understudy
  local reply = understudy and process.poll(understudy, false)
  if not (understudy and reply) then return false end
  seat.understudy = nil
  collectPrints(app, team, understudy)
  if reply.fault then
    problems.report(app, team, reply.fault)
    return false
  end
  process.stop(seat.playing)
  seat.playing = understudy
  problems.clear(app, team)
  problems.announce(app, "Reloaded " .. app.game.match.players[team].name)
  return true
end

---@param app App
---@return table<hogline.Team, boolean> replaced
---@return boolean loading
function opponents.update(app)
  local replaced, loading = {}, false
  for _, team in ipairs(rules.TEAMS) do
    local seat = app.seats[team]
    if seat then
      collectPrints(app, team, seat.playing)
      replaced[team] = audition(app, team, seat)
      loading = loading or seat.understudy ~= nil
    end
  end
  return replaced, loading
end

return opponents
