-- Starting, restarting and leaving a windowed game.
local archive = require("store.archive")
local chance = require("base.chance")
local flow = require("ui.game.flow")
local history = require("match.history")
local opponents = require("ui.game.mods")
local problems = require("ui.kit.notices")
local rules = require("match.state")
local setup = require("store.setup")
local tuning = require("ui.tuning")

local games = {}

---Starts the game that the title screen describes. Raises an error if it cannot be set up.
---@param app App
function games.start(app)
  local terms = setup.terms(app.choices)
  tuning.adopt(app, terms)
  app.settings.camera = terms.mode.camera
  flow.start(app, rules.newMatch(terms))
  -- The seed and hammer that were asked for belong to the first game.
  app.choices.seed, app.choices.hammer = nil, nil
end

---@param app App
---@param match Match from a record
---@param continues? Unfinished
local function resume(app, match, continues)
  local news = archive.revive(match)
  tuning.resume(app, match)
  app.settings.camera = match.mode.camera
  flow.start(app, match, continues)
  if news then problems.announce(app, news) end
end

---@param app App
---@param unfinished Unfinished
function games.continue(app, unfinished) resume(app, unfinished.match, unfinished) end

---Plays on from part of the way through a record. If no person was in it, one takes the next stone.
---@param app App
---@param match Match
---@param plays integer that stand
function games.takeOver(app, match, plays)
  local branch = history.branch(match, plays)
  local players = { red = match.players.red, yellow = match.players.yellow }
  if players.red.path and players.yellow.path then
    players[rules.actor(branch)] = { name = "You" }
  end
  branch.players = players
  resume(app, branch)
end

---@param app App
---@param hammer hogline.Team
---@param scenario? integer
local function again(app, hammer, scenario)
  local match = app.game.match
  flow.start(
    app,
    rules.newMatch({
      mode = match.mode,
      modeFile = match.modeFile,
      scenario = scenario or match.scenario,
      iceFile = match.iceFile,
      knobs = match.knobs,
      players = match.players,
      ends = match.ends,
      errorScale = match.errorScale,
      seed = math.floor(chance.uniform(match.seed, chance.REMATCH) * 1e6),
      hammer = hammer,
    })
  )
end

---@param match Match
---@return hogline.Team
local function firstHammer(match) return (match.results[1] or match).hammer end

---@param app App
function games.restart(app) again(app, firstHammer(app.game.match)) end

---@param app App
---@param scenario integer
function games.playScenario(app, scenario) again(app, firstHammer(app.game.match), scenario) end

---The other team starts with the hammer.
---@param app App
function games.rematch(app) again(app, rules.OTHER[firstHammer(app.game.match)]) end

---@param app App
function games.leave(app)
  opponents.dismiss(app)
  problems.clear(app, "ice")
  problems.clear(app, "mode")
  app.screen, app.overlay, app.game, app.title.selected = "title", nil, nil, 1
  app.tuning.open, app.title.unfinished = false, archive.unfinished()
end

return games
