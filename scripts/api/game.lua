-- `hogline.game`: a whole game for a user's script to step through, under `hogline run`.
local errors = require("base.errors")
local fail = require("base.errors").fail
local headless = require("turn.headless")
local inline = require("players.kinds.inline")
local plainly = require("api.plainly")
local players = require("players")
local referee = require("match.referee")
local roster = require("players.roster")
local setup = require("store.setup")
local shape = require("base.shape")
local state = require("match.state")
local tables = require("base.tables")
local view = require("turn.view")

---@class hogline.GameOptions: Choices
---@field sweep? fun(stone: hogline.SlidingStone, t: number, view: hogline.View): unknown

---@class hogline.Game
---@field package running Headless
---@field package given { answer?: unknown } what the script's teams say when they are next asked
local Game = {}
Game.__index = Game
Game.__name = "hogline.Game"

-- An answer is checked as an opponent's is, but the script wrote no such functions.
local IN_OUR_WORDS = {
  ["chooseShot returned a bad shot"] = "that is a bad shot",
  ["chooseShot must return (.*), but returned"] = "play needs %1, but was given",
  ["what chooseOption returns"] = "the choice",
}

-- Seats of games that were dropped unfinished. A finaliser may not wait for their processes to end.
local abandoned = {}

---@type Shape
local function sweeper(value, name)
  return type(value) == "function" and value or shape.refuse(name, "a function", value)
end

---@type Shape
local function settings(value, name)
  return type(value) == "string" and { value } or shape.list(shape.text, 0, 100)(value, name)
end

local OPTIONS = shape.record({
  { "sweep", sweeper },
  { "set", settings },
  table.unpack(
    setup.fields("red yellow mode rules level ice scenario ends seed hammer error think memory")
  ),
})

---@param self hogline.Game
---@return boolean
local function awaitsScript(self)
  local match = self.running.match
  local player = match.players[state.actor(match)]
  return player.session ~= nil and not state.inLastStoneDraw(match)
end

---Plays whatever the script has no say in: any opponent's turns, and last-stone draws.
---@param self hogline.Game
local function playOn(self)
  local running = self.running
  while referee.prepare(running.match).state ~= "over" and not awaitsScript(self) do
    local played = assert(headless.step(running, true))
    local player = played.turn.seat.player
    players.echo(player.name, players.takePrinted(played.turn.seat))
    if played.turn.fault then players.echo(player.name, { tostring(played.turn.fault) }) end
  end
  if running.match.state == "over" then players.leaveBoth(running.seats) end
end

---@param options? hogline.GameOptions
---@return hogline.Game
local function new(options)
  local chosen = OPTIONS(options or {}, "options")
  while abandoned[1] do
    players.leaveBoth(table.remove(abandoned))
  end
  local given = {}
  local function answer() return given.answer end
  local terms = setup.terms(tables.copy(chosen, { red = roster.HUMAN, yellow = roster.HUMAN }))
  local function player(team)
    local named = chosen[team] and roster.player(chosen[team], { [chosen[team]] = true })
    if named and not players.isLocal(named) then return named end
    local own = { chooseShot = answer, chooseOption = answer, sweep = chosen.sweep }
    local lineup = named and named.lineup
    local name = lineup and named.name or terms.players[team].name
    return tables.copy(inline.player(name, { path = arg[0], opponent = own }), { lineup = lineup })
  end
  terms.players = roster.pair(player("red"), player("yellow"))
  players.checkBoth(terms, chosen)
  local running = headless.begin(state.new(terms), chosen)
  local self = setmetatable({ running = running, given = given }, Game)
  playOn(self)
  return self
end

---@param self unknown
local function checkSelf(self)
  if getmetatable(self) ~= Game then fail("write game:play(...), with a colon") end
end

---@param self hogline.Game
---@return hogline.View? of the team to play, until the game is over
local function viewOf(self)
  checkSelf(self)
  if self.running.match.state ~= "over" then return view.of(self.running.match) end
end

---An answer that is refused leaves the game as it was.
---@param self hogline.Game
---@param answer hogline.Shot|hogline.Choice|string
local function play(self, answer)
  checkSelf(self)
  local running = self.running
  if running.match.state == "over" then fail("the game is over: see game:result()") end
  if answer == nil then fail("play needs a shot, or the name of a choice") end
  self.given.answer = answer
  local _, problem = errors.try(headless.step, running, true)
  running.turn = nil
  if problem then
    -- It is the script's line that is at fault, and no opponent's.
    if problem.line == 1 then problem.file = nil end
    for hooks, own in pairs(IN_OUR_WORDS) do
      problem.cause = problem.cause:gsub("^" .. hooks, own)
    end
    error(problem)
  end
  playOn(self)
end

---@param self hogline.Game
---@return MatchResult?
local function result(self)
  checkSelf(self)
  local match = self.running.match
  if match.state == "over" then return tables.deepCopy(state.result(match)) end
end

Game.view = plainly(viewOf)
Game.play = plainly(play)
Game.result = plainly(result)

function Game.__gc(self) table.insert(abandoned, self.running.seats) end

return { new = plainly(new) }
