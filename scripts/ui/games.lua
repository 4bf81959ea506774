-- The ways into the play screen.
local archive = require("store.archive")
local bonspiel = require("bonspiel")
local chance = require("base.chance")
local history = require("match.history")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local players = require("players")
local roster = require("players.roster")
local settings = require("store.settings")
local setup = require("store.setup")
local state = require("match.state")
local tables = require("base.tables")
local tuning = require("ui.tuning")
local visit = require("friends.visit")

local games = {}

-- The terms that tuning, or a saved file, may change during a game.
local CHANGEABLE = { "mode", "modeFile", "rules", "iceFile", "knobs", "players", "ends", "level" }

---Starts the game that the title screen describes. Raises an error if it cannot be set up.
---@param services Services
---@param defaults? Choices for what has not been chosen
---@param forced? Choices for this game alone
function games.start(services, defaults, forced)
  local choices = services.settings.choices
  local wanted = tables.copy(tables.copy(defaults or {}, choices), forced)
  local terms = setup.terms(wanted)
  -- A first game begins with the newcomer's own stone, and not with a draw for the hammer.
  local isTaught = settings.isNew(services.settings) and players.isLocal(terms.players.red)
  if isTaught and not (wanted.hammer or terms.mode.lastStoneDraw or terms.mode.scenarios) then
    terms = setup.terms(tables.copy(wanted, { hammer = "yellow" }))
  end
  -- Any other fault is shown on a card, and the game waits for it to be mended.
  for _, player in pairs(terms.players) do
    if player.knobs then players.check(player, choices) end
  end
  tuning.adopt(services.tuning, terms)
  navigation.go(services.ui, "play", state.new(terms))
  -- The seed and hammer that were asked for belong to the first game.
  choices.seed, choices.hammer = nil, nil
end

---Raises an error if its rules are not here.
---@param ui Ui
---@param match Match from a record
---@param continues? Unfinished
local function resume(ui, match, continues)
  -- Away from its bonspiel, a game is a friendly.
  match.occasion, match.start = nil, tables.copy(match.start, { occasion = false })
  local news = archive.revive(match)
  navigation.go(ui, "play", match, { continues = continues })
  if news then notices.announce(ui, news) end
end

---@param ui Ui
---@param game Unfinished
function games.continue(ui, game) resume(ui, game.match or error(game.problem), game) end

---@param ui Ui
---@param joined Visit
function games.visit(ui, joined)
  navigation.go(ui, "play", visit.match(joined), { path = visit.path(joined), visit = joined })
end

---Plays on from part of the way through a record. If no person was in it, one takes the next stone.
---@param ui Ui
---@param match Match
---@param plays integer that stand
function games.takeOver(ui, match, plays)
  local branch = history.branch(match, plays)
  branch.inherited = plays
  if not players.hasLocal(branch) then
    branch.players =
      tables.copy(branch.players, { [state.actor(branch)] = roster.player(roster.HUMAN) })
  end
  resume(ui, branch)
end

---The same game again, on the ice and under the mode as they now are.
---@param ui Ui
---@param match Match
---@param changes? { scenario?: integer, swapsHammer?: boolean }
function games.restart(ui, match, changes)
  changes = changes or {}
  local terms, hammer = tables.copy(match.start), (match.results[1] or match).hammer
  for _, name in ipairs(CHANGEABLE) do
    terms[name] = match[name]
  end
  terms.inherited = nil
  terms.occasion = nil
  terms.seed = math.floor(chance.uniform(match.seed, chance.REMATCH) * 1e6)
  terms.scenario, terms.hammer =
    changes.scenario or match.scenario, changes.swapsHammer and state.OTHER[hammer] or hammer
  navigation.go(ui, "play", state.new(terms))
end

---@param services Services
---@param folder? string that of the one that is open, if left out
function games.showBonspiel(services, folder)
  local was = services.bonspiel
  services.bonspiel = folder and bonspiel.open(folder) or was
  if was and folder then bonspiel.stop(was) end
  bonspiel.settle(services.bonspiel)
  navigation.go(services.ui, "title")
  navigation.go(services.ui, "bonspiel")
end

---@param ui Ui
---@param event Bonspiel
---@param fixture Fixture the person's
function games.playInBonspiel(ui, event, fixture)
  if fixture.problem then error(fixture.problem) end
  local match, news = bonspiel.take(event, fixture)
  navigation.go(ui, "play", match, { path = bonspiel.pathOf(event.folder, fixture.number) })
  if news then notices.announce(ui, news) end
end

return games
