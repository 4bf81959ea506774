-- What the editor has a worker do, since either could take long: check a file, or hold an arena.
local entry = require("arena.entry")
local errors = require("base.errors")
local files = require("base.files")
local icefiles = require("store.icefiles")
local levels = require("store.levels")
local library = require("base.library")
local modes = require("store.modes")
local overlayFile = require("ui.overlays.file")
local page = require("host.page")
local platform = require("base.platform")
local players = require("players")
local position = require("store.position")
local report = require("arena.report")
local roster = require("players.roster")
local runner = require("arena.runner")
local sandbox = require("base.sandbox")
local schedule = require("arena.schedule")
local setup = require("store.setup")
local source = require("base.source")
local standings = require("arena.standings")

local jobs = {}

-- Each game has two workers of its own, and a phone has little memory.
local MOST_AT_ONCE = 4

---A helper is run only by the mod that requires it.
---@param path string
local function compile(path)
  source.compile(files.read(path, sandbox.LARGEST_SCRIPT), "=" .. path, {}, path)
end

---@type table<Kind, fun(path: string)>
local CHECKS = { ice = icefiles.read, mode = modes.read, level = levels.find, rules = setup.rules }

function CHECKS.position(path) position.read(path, {}) end

function CHECKS.team(path) players.check(roster.team(library.find("team", path)), {}) end

function CHECKS.overlay(path)
  -- One in overlays/lib is a helper.
  local isHelper = library.reference("overlay", path) == path
  if isHelper then return compile(path) end
  overlayFile.load({ name = library.nameOf(path), path = path })
end

---A file in an opponent's folder is checked by loading that opponent.
function CHECKS.opponent(path)
  compile(path)
  local whole = assert(library.named("opponent", (select(2, library.identify(path)))))
  local seat = players.seat(roster.opponent(whole.path), {})
  players.ask(seat, { ask = "load" })
  local reply = assert(players.poll(seat, true))
  players.leave(seat)
  players.echo(seat.player.name, players.takePrinted(seat))
  if reply.fault then error(reply.fault) end
end

---@param path string
function jobs.check(path)
  local kind = library.identify(path)
  if library.isHelper(path) then
    compile(path)
  elseif kind then
    CHECKS[kind](path)
  end
end

---An opponent or a team meets another. With any other file, rival does.
---@param path string
---@param against string
---@param count string of games
function jobs.arena(path, against, count)
  local kind, name = library.identify(path)
  ---@type table<string, unknown>
  local choices = { players = { kind == "opponent" and name or "rival", against } }
  if kind == "team" then choices.players[1] = roster.TEAM .. name end
  choices[assert(kind)] = name
  choices.seed = math.random(1, 999999)
  local draw = entry.draw(choices --[[@as ArenaChoices]])
  local totals, done =
    standings.new(draw.tournament, schedule.WHOLE, assert(math.tointeger(count))), 0
  runner.play({
    draw = draw,
    standings = totals,
    jobs = math.min(platform.cores(), MOST_AT_ONCE),
    onFault = function(_, _, fault) page.tell({ problem = fault }) end,
    onPrint = function() end,
    onResult = function()
      done = done + 1
      page.tell({ done = done, wins = totals.pairings[1].wins, losses = totals.pairings[1].losses })
    end,
  })
  report.printPairings(totals, report.summarise(totals))
end

---@param name "check"|"arena"
---@param ... string
function jobs.run(name, ...)
  local _, problem = errors.try(jobs[name], ...)
  if problem then page.tell({ problem = problem }) end
end

return jobs
