-- One interface to whoever plays a team. Each kind of player is a module with PlayerKind's functions.
local players = {}

---A player, and whatever is running for it.
---@class Seat
---@field player Player
---@field process? Process
---@field replacement? Process a newer version, still loading
---@field uses? table<string, string|false> files that the last replacement read

---What a team is doing about its stone, or about a question from the rules.
---@class Turn
---@field done boolean
---@field byHand? boolean it waits for a person, who also sweeps as the stone travels
---@field called? hogline.Shot with its `call`, and what it `considered` if asked to explain
---@field meant? Called that call, as the record keeps it
---@field thrown? hogline.Shot
---@field action? string what it does instead of throwing
---@field fault? Problem why that is to forfeit
---@field seconds number that it has thought for

---@class Limits
---@field think? number seconds
---@field memory? integer megabytes

---@class PlayerKind
---@field seat fun(player: Player, limits: Limits): Seat
---@field begin fun(seat: Seat, match: Match, explain: boolean): Turn
---@field advance fun(seat: Seat, turn: Turn, match: Match, wait: boolean): boolean done
---@field takePrinted fun(seat: Seat): string[]
---@field files fun(seat: Seat): table<string, string|false> those whose change would change it
---@field reload fun(seat: Seat)
---@field finishReload fun(seat: Seat): boolean?, Problem? whether it has been replaced, or why not
---@field leave fun(seat: Seat)

---@type table<string, PlayerKind>
local KINDS = { person = require("players.person"), script = require("players.script") }

---@param seat Seat
---@return PlayerKind
function players.kind(seat) return KINDS[seat.player.kind] end

---@param match Match
---@param limits Limits
---@return table<hogline.Team, Seat>
function players.seat(match, limits)
  local seats = {}
  for team, player in pairs(match.players) do
    seats[team] = KINDS[player.kind].seat(player, limits)
  end
  return seats
end

---@param seats table<hogline.Team, Seat>
function players.leave(seats)
  for _, seat in pairs(seats) do
    players.kind(seat).leave(seat)
  end
end

---@param match Match
---@return boolean
function players.hasPerson(match)
  return match.players.red.kind == "person" or match.players.yellow.kind == "person"
end

return players
