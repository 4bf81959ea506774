-- Enters opponents in a tournament, and notes exactly what was entered.
local fail = require("base.errors").fail
local hogline = require("hogline")
local identity = require("arena.identity")
local library = require("base.library")
local players = require("players")
local process = require("players.process")
local roster = require("players.roster")
local schedule = require("arena.schedule")
local setup = require("store.setup")
local snapshot = require("players.snapshot")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")
local terms = require("store.terms")

local entry = {}

---@class Entries
---@field tournament Tournament
---@field terms Terms that every game shares
---@field limits Limits with the snapshot that every game is played from
---@field players Player[]
---@field checked Checked[] of each player
---@field rulesSources table<string, string|false> as they were in loading

---@param self Entries
---@param player Player
---@param name? string
local function enter(self, player, name)
  if players.isLocal(player) then
    fail("the arena is for opponents; a person needs the window: hogline play")
  end
  local entered = self.tournament.players
  local checked = players.check(player, self.limits)
  local stem = name or roster.label(player)
  local copies = 1
  name = stem
  while tables.find(entered, "name", name) do
    copies = copies + 1
    name = ("%s (%d)"):format(stem, copies)
  end
  player.name = strings.capitalised(name)
  table.insert(self.players, player)
  table.insert(self.checked, checked)
  table.insert(entered, {
    name = name,
    code = identity.ofPlayer(player, checked, self.limits.snapshot),
    knobs = player.knobs,
    lineup = player.lineup,
    opponent = player.team and library.nameOf(player.path),
    program = checked.opaque and true,
  })
end

---Refuses any player who cannot start.
---@param args ArenaChoices
---@return Entries
function entry.draw(args)
  local shared = setup.terms(tables.copy(args, {
    red = args.players[1],
    yellow = args.players[2],
    seed = args.seed or 1,
    hammer = "red",
  }))
  local underRules = args.rules and (" under %s rules"):format(shared.rules.name) or ""
  local self = {
    terms = shared,
    limits = {
      think = args.think,
      memory = args.memory,
      snapshot = args.snapshot or snapshot.new(),
    },
    players = {},
    checked = {},
    rulesSources = terms.rulesSources(shared.rules),
    tournament = {
      players = {},
      gauntlet = args.gauntlet and #args.players > 2 or nil,
      mode = shared.modeFile.name .. underRules,
      level = shared.level.name,
      ice = shared.iceFile.name,
      ends = shared.ends,
      seed = shared.seed,
      think = args.think or process.DEFAULT_THINK,
      memory = args.memory or process.DEFAULT_MEMORY,
      error = shared.errorScale,
      rules = terms.digest(shared),
      code = identity.ofHogline(),
      version = hogline.VERSION,
    },
  }
  for i, choice in ipairs(args.players) do
    enter(self, roster.player(choice, args.typed), args.names and args.names[i])
  end
  return self
end

---@param draw Entries
---@param index integer
---@return Match
function entry.match(draw, index)
  local game = schedule.game(draw.tournament, index)
  local seated = { red = draw.players[game.red], yellow = draw.players[game.yellow] }
  return state.new(tables.copy(draw.terms, { seed = game.seed, players = seated }))
end

return entry
