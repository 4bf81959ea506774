-- One interface to whoever plays a team. Each kind of player is a module with PlayerKind's functions.
local script = require("players.script")

local players = {}

---A player, and whatever is running for it.
---@class Seat
---@field player Player
---@field process? Process
---@field replacement? Process a newer version, still loading
---@field think? number seconds for a call, if it is a program
---@field serving? Serving and once that has been started
---@field lastErrors? string what it wrote before it ended
---@field isIntroducing? boolean it has been asked only for its knobs
---@field uses? table<string, true> files that the last replacement read

---What a team is doing about its stone, or about a question from the rules.
---@class Turn
---@field done boolean
---@field byHand? boolean it waits for a person, who also sweeps as the stone travels
---@field called? hogline.Shot with its `call`, and what it `considered` if asked to explain
---@field meant? Called that call, as the record keeps it
---@field knobs? table<string, number> that were set on the opponent
---@field thrown? hogline.Shot
---@field action? string what it does instead of throwing
---@field fault? Problem why that is to forfeit, or for a program to concede
---@field cannotStart? boolean the fault came before it had loaded
---@field seconds number that it has thought for

---@class Limits
---@field think? number seconds
---@field memory? integer megabytes
---@field snapshot? Snapshot from which scripts are read

---@class PlayerKind
---@field seat fun(player: Player, limits: Limits): Seat
---@field check fun(player: Player, limits: Limits): Process? raises the cause, unless it can start
---@field begin fun(seat: Seat, match: Match, explain: boolean): Turn
---@field advance fun(seat: Seat, turn: Turn, match: Match, wait: boolean): boolean done
---@field takePrinted fun(seat: Seat): string[]
---@field files fun(seat: Seat): table<string, true> those whose change would change it
---@field knobs fun(seat: Seat): Declared[] as far as they are known yet
---@field reload fun(seat: Seat)
---@field finishReload fun(seat: Seat): boolean?, Problem? whether it has been replaced, or why not
---@field leave fun(seat: Seat)

---@type table<string, PlayerKind>
local KINDS =
  { person = require("players.person"), script = script, program = require("players.program") }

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

---Refuses a player who cannot start, and knobs that an opponent lacks or that are out of their range.
---@param player Player
---@param limits Limits
---@return Process? an opponent's, as it was in loading
function players.check(player, limits) return KINDS[player.kind].check(player, limits) end

---@param terms Terms
---@param limits Limits
function players.checkBoth(terms, limits)
  players.check(terms.players.red, limits)
  players.check(terms.players.yellow, limits)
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
