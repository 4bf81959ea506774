-- Starting, restarting and leaving a windowed game.
local chance = require("game.chance")
local flow = require("ui.play.flow")
local opponents = require("ui.play.opponents")
local problems = require("ui.problems")
local rules = require("game.rules")
local setup = require("game.setup")
local tuning = require("ui.tuning")

local games = {}

---Starts the game that the title screen describes. Raises an error if it cannot be set up.
---@param app App
function games.start(app)
  local terms = setup.terms(app.choices)
  tuning.adopt(app, terms)
  app.settings.camera = terms.mode.camera
  flow.start(app, terms)
  -- The seed and hammer that were asked for belong to the first game.
  app.choices.seed, app.choices.hammer = nil, nil
end

---@param app App
---@param hammer hogline.Team
---@param scenario? integer
local function replay(app, hammer, scenario)
  local match = app.game.match
  flow.start(app, {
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
end

---@param match Match
---@return hogline.Team
local function firstHammer(match) return (match.results[1] or match).hammer end

---@param app App
function games.restart(app) replay(app, firstHammer(app.game.match)) end

---@param app App
---@param scenario integer
function games.playScenario(app, scenario) replay(app, firstHammer(app.game.match), scenario) end

---The other team starts with the hammer.
---@param app App
function games.rematch(app) replay(app, rules.OTHER[firstHammer(app.game.match)]) end

---@param app App
function games.leave(app)
  opponents.dismiss(app)
  problems.clear(app, "ice")
  problems.clear(app, "mode")
  app.screen, app.overlay, app.game, app.title.selected = "title", nil, nil, 1
  app.tuning.open = false
end

return games
