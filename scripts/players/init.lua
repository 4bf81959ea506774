-- One interface to whoever plays a team. Each kind of player is a module in players/kinds, and nothing outside
-- this folder knows which it has.
local tables = require("base.tables")

local players = {}

-- A name is offered to each in turn, so the kind that takes any name comes last.
players.KINDS = { "person", "remote", "inline", "program", "script" }

---@class Player
---@field kind string
---@field name string as shown
---@field path? string a script's file
---@field command? string a program's, which is never stored
---@field session? Session an inline one's
---@field knobs? table<string, number> those of its own knobs that have been set
---@field lineup? Member[] who throw its stones. Without one, they all miss as the level says.
---@field team? TeamSource

---A player, and whatever its kind keeps for it while it plays.
---@class Seat
---@field player Player
---@field [string] any

---@class Limits
---@field think? number seconds
---@field memory? integer megabytes
---@field snapshot? Snapshot from which scripts are read

---@class Request
---@field ask "choose"|"sweep"|"decide"|"load"|"introduce"|"chances"|"appraise"|"suggest"|"study"|"weigh"|"playOut" a turn asks the first three
---@field match? Match which no stranger is shown
---@field seconds? number
---@field view? Facts
---@field seed? integer
---@field explain? boolean
---@field required? hogline.Shot in a last-stone draw
---@field shots? (hogline.Shot|Glimpsed)[] throws to be swept, as the sweepers see them

---How a call is going to be swept: by this policy, by sweepers who judge it, or just as it was `planned`.
---@alias Sweeping hogline.Policy|"judged"|"asPlanned"

---A shot, or else one of the other fields.
---@class Answer: hogline.Shot
---@field speed? number
---@field broom? number
---@field turn? integer
---@field concede? boolean
---@field choice? string
---@field considered? Answer[]
---@field planned? Answer the call, with the sweeping that it allows for
---@field sweeping? Sweeping
---@field inMetres? boolean JSON has no table that is both a list and has a `unit`
---@field release? Release
---@field sweeps? hogline.Windows[] for each throw
---@field sweptUntil? number seconds, if more sweeping may follow

---@class Reply
---@field answer? Answer
---@field seconds? number that it took
---@field fault? Problem
---@field losesGame? boolean and not just the stone
---@field cannotStart? boolean the fault came before it had loaded

---What is known of a player that has been seen to start.
---@class Checked
---@field knobs Declared[]
---@field files table<string, true> that it read
---@field opaque? string all that can be told of code which cannot be checked

---A kind may leave out any of these.
---@class PlayerKind
---@field isLocal? boolean it is played at this screen, which answers for it
---@field isPerson? boolean whose hand lets a stone go, and who sweeps it as it runs
---@field named? fun(choice: string, typed?: Typed): Player? if that is a name for this kind
---@field check? fun(player: Player, limits: Limits): Checked
---@field seat? fun(seat: Seat, limits: Limits)
---@field ask? fun(seat: Seat, request: Request)
---@field poll? fun(seat: Seat, wait: boolean): Reply?
---@field reject? fun(seat: Seat, problem: Problem): Reply
---@field takePrinted? fun(seat: Seat): string[]
---@field files? fun(seat: Seat): table<string, true>
---@field knobs? fun(seat: Seat): Declared[]
---@field reload? fun(seat: Seat)
---@field finishReload? fun(seat: Seat): Reloading?
---@field leave? fun(seat: Seat)

---@alias Reloading { isDone: boolean, problem?: Problem }

---@type table<string, PlayerKind>
players.kinds = {}
for _, name in ipairs(players.KINDS) do
  players.kinds[name] = require("players.kinds." .. name)
end

---@param seat Seat
---@param name string of one of a kind's functions
---@param ... unknown
---@return any
local function send(seat, name, ...)
  local own = players.kinds[seat.player.kind][name]
  return own and own(seat, ...)
end

---@param player Player
---@return boolean whether it is the user, or whoever shares their screen
function players.isLocal(player) return players.kinds[player.kind].isLocal == true end

---@param player Player
---@return boolean
function players.isPerson(player) return players.kinds[player.kind].isPerson == true end

---@param terms Terms
---@return boolean
function players.hasLocal(terms)
  return players.isLocal(terms.players.red) or players.isLocal(terms.players.yellow)
end

---Refuses a player who cannot start, and knobs that an opponent lacks or that are out of their range.
---@param player Player
---@param limits Limits
---@return Checked
function players.check(player, limits)
  local check = players.kinds[player.kind].check
  return check and check(player, limits) or { knobs = {}, files = {} }
end

---@param terms Terms
---@param limits Limits
function players.checkBoth(terms, limits)
  players.check(terms.players.red, limits)
  players.check(terms.players.yellow, limits)
end

---@param player Player
---@param limits Limits
---@return Seat
function players.seat(player, limits)
  local seat = { player = player }
  send(seat, "seat", limits)
  return seat
end

---@param match Match
---@param limits Limits
---@return table<hogline.Team, Seat>
function players.seatBoth(match, limits)
  return {
    red = players.seat(match.players.red, limits),
    yellow = players.seat(match.players.yellow, limits),
  }
end

---@param seat Seat
---@param request Request
function players.ask(seat, request) send(seat, "ask", request) end

---@param seat Seat that has been asked something
---@param wait boolean
---@return Reply? nothing while it is still thinking
function players.poll(seat, wait) return send(seat, "poll", wait) end

---@param seat Seat whose answer made no sense
---@param problem Problem
---@return Reply the fault that stands in its place
function players.reject(seat, problem) return send(seat, "reject", problem) or error(problem) end

---@param seat Seat
---@return string[] lines
function players.takePrinted(seat) return send(seat, "takePrinted") or {} end

---@param name string
---@param lines string[] that a player printed
function players.echo(name, lines)
  for _, line in ipairs(lines) do
    io.stderr:write(("[%s] %s\n"):format(name, line))
  end
end

---@param seat Seat
---@return table<string, true> paths whose change would change it
function players.files(seat) return send(seat, "files") or {} end

---@param seat Seat
---@return Declared[] as far as they are known yet
function players.knobs(seat) return send(seat, "knobs") or {} end

---@param seat Seat whose files have been saved
function players.reload(seat) send(seat, "reload") end

---@param seat Seat
---@return Reloading? unless no reload is under way
function players.finishReload(seat) return send(seat, "finishReload") end

---@param seat Seat which can still be asked again
function players.leave(seat) send(seat, "leave") end

---@param seats table<hogline.Team, Seat>
function players.leaveBoth(seats)
  for _, team in ipairs(tables.keys(seats)) do
    players.leave(seats[team])
  end
end

return players
