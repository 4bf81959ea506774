-- The title screen: who plays, and on what.
local board = require("ui.screens.practice.board")
local camera = require("ui.rink.camera")
local coach = require("ui.rink.coach")
local commentary = require("text.commentary")
local files = require("base.files")
local games = require("ui.games")
local hogline = require("hogline")
local library = require("store.library")
local menu = require("ui.kit.menu")
local modes = require("store.modes")
local people = require("ui.rink.people")
local picker = require("ui.screens.picker")
local settings = require("ui.settings")
local setup = require("store.setup")
local sheet = require("ui.rink.sheet")
local stones = require("ui.rink.stones")
local theme = require("ui.kit.theme")
local tuning = require("ui.tuning")
local widgets = require("ui.kit.widgets")

local title = {}

local MENU_WIDTH, ROW, MOST_ENDS_OFFERED = 440, 36, 12
local NOTES = {
  human = "A person, with the mouse, the keys or a gamepad.",
  club = "Plays by rules of thumb. A good first opponent.",
  rival = "Plays out 108 shots before it calls one.",
  champion = "Plays for the game, not the end, and sweeps to perfection.",
}
local ACCURACIES = { 2, 1.5, 1, 0.5, 0 }
local ACCURACY_NAMES =
  { [2] = "Wild", [1.5] = "Loose", [1] = "Like a person", [0.5] = "Sharp", [0] = "Perfect" }

---@param app App
local function start(app)
  local ok, problem = pcall(games.start, app)
  app.title.problem = not ok and files.shorten(tostring(problem)) or nil
end

---A row that steps through the names on offer. What was given as a path stays on offer too.
---@param app App
---@param field string of the choices
---@param label string
---@param names string[]
---@param default string
---@return MenuItem
local function choiceItem(app, field, label, names, default)
  local current, given, listed = app.choices[field] or default, app.title.given[field], false
  for _, name in ipairs(names) do
    listed = listed or name == given
  end
  if given and not listed then table.insert(names, given) end
  local function act(step)
    app.choices[field], app.title.problem = menu.cycle(names, current, step), nil
  end
  return {
    label = label,
    value = current:gsub("/+$", ""):match("[^/]*$"):gsub("%.lua$", ""):gsub("^%l", string.upper),
    act = act,
  }
end

---@param app App
---@param team hogline.Team
---@param default string
---@return MenuItem
local function playerItem(app, team, default)
  local item = choiceItem(
    app,
    team,
    team == "red" and "Red" or "Yellow",
    { setup.HUMAN, table.unpack(library.names("opponent")) },
    default
  )
  item.team, item.note = team, NOTES[app.choices[team] or default] or "One of your own opponents."
  return item
end

---@param app App
---@return Mode|table
local function chosenMode(app)
  local ok, mode = pcall(
    function() return modes.read(library.find("mode", app.choices.mode or modes.DEFAULT).path) end
  )
  if ok then return mode end
  return {
    ice = "hammer",
    opponent = "rival",
    ends = 3,
    runError = 0,
    broomError = 0,
    title = "(broken)",
    description = files.shorten(tostring(mode)),
  }
end

---@param app App
---@param mode Mode
---@return MenuItem
local function modeItem(app, mode)
  local item = choiceItem(app, "mode", "Game", library.names("mode"), modes.DEFAULT)
  local step = item.act
  item.value, item.note = mode.title or item.value, mode.description
  function item.act(direction)
    step(direction)
    -- Each game brings its own length and ice.
    app.choices.ends, app.choices.ice, app.choices.scenario = nil, nil, nil
  end
  return item
end

---@param app App
---@param scenarios Scenario[]
---@return MenuItem
local function scenarioItem(app, scenarios)
  local chosen = math.min(app.choices.scenario or 1, #scenarios)
  return {
    label = "Scenario",
    value = scenarios[chosen].name,
    note = ("Keys 1 to %d switch between them during a game."):format(#scenarios),
    act = function(step) app.choices.scenario = (chosen - 1 + step) % #scenarios + 1 end,
  }
end

---@param app App
---@param mode Mode
---@return MenuItem
local function accuracyItem(app, mode)
  local scale = app.choices.error or 1
  return {
    label = "Accuracy",
    value = ACCURACY_NAMES[scale] or ("%g × the miss"):format(scale),
    note = scale == 0 and "An opponent throws every stone exactly as it was called."
      or ("An opponent’s typical miss is %.0f cm of weight and %.0f cm of broom."):format(
        100 * scale * mode.runError,
        100 * scale * mode.broomError
      ),
    act = function(step) app.choices.error = menu.cycle(ACCURACIES, scale, step) end,
  }
end

---@param app App
---@param unfinished Unfinished
---@return MenuItem
local function continueItem(app, unfinished)
  if not unfinished.match then
    local problem = files.shorten(unfinished.problem)
    return {
      label = "Continue",
      aside = "Cannot be opened",
      note = problem,
      act = function() app.title.problem = problem end,
    }
  end
  return {
    label = "Continue",
    aside = commentary.summary(unfinished.match),
    note = "Every game is saved after each stone.",
    act = function() games.continue(app, unfinished) end,
  }
end

---@param app App
---@return MenuItem[]
local function items(app)
  local mode = chosenMode(app)
  local ends, ice =
    app.choices.ends or mode.ends, choiceItem(app, "ice", "Ice", library.names("ice"), mode.ice)
  ice.note = "Press T in a game to tune it, and save your own."
  if tuning.carriesOver(app) and app.tuning.file.name == (app.choices.ice or mode.ice) then
    ice.value = ice.value .. " (tuned)"
  end
  local list = {
    {
      label = "Play",
      act = function() start(app) end,
      note = "New to curling? The game teaches you as you go, and Club is the gentler opponent.",
    },
    playerItem(app, "red", setup.HUMAN),
    playerItem(app, "yellow", mode.opponent),
    accuracyItem(app, mode),
    {
      label = "Ends",
      value = tostring(ends),
      act = function(step) app.choices.ends = (ends - 1 + step) % MOST_ENDS_OFFERED + 1 end,
      note = "A tie goes to extra ends.",
    },
    ice,
    settings.weightItem(app),
    {
      label = "Practice",
      act = function() board.open(app) end,
      note = "Drills, and a board on which to set up any position and ask what the shot is.",
    },
    {
      label = "Replays",
      act = function() picker.open(app, "games") end,
      note = "Watch any game again, review it, or take over at any stone.",
    },
    { label = "How to play", act = function() app.overlay = { name = "help" } end },
    { label = "Quit", act = function() app.quit = true end },
  }
  table.insert(list, 2, modeItem(app, mode))
  if mode.scenarios and #mode.scenarios > 1 then
    table.insert(list, 3, scenarioItem(app, mode.scenarios))
  end
  local unfinished = app.title.unfinished
  if unfinished then table.insert(list, 1, continueItem(app, unfinished)) end
  return list
end

---@return boolean moving
function title.update() return false end

---@param app App
---@param action Action
function title.handle(app, action) menu.handle(app, app.title, items(app), action) end

-- The picture is a real shot, played by the engine: a draw around a guard, part of the way there.
local PICTURE = {
  stones = {
    { x = -2.75, y = 0.16, team = "yellow", rotation = 0.5 },
    { x = 0.55, y = 0.62, team = "yellow", rotation = 2.2 },
    { x = -0.5, y = 1.25, team = "red", rotation = 1.1 },
    { x = 1.05, y = -0.75, team = "red", rotation = 2.7 },
  },
  target = { x = -0.05, y = -0.05 },
  seconds = 7.6,
}

---@param canvas Canvas
---@param area Rect
local function drawPicture(canvas, area)
  local span = area.w / area.h * 2 * (hogline.SHEET.sideLine + 0.06)
  local lens, live =
    camera.lens({ left = 2.3 - span, right = 2.3 }, area),
    hogline.createSheet({ stones = PICTURE.stones })
  local shot = assert(hogline.aim(PICTURE.target, { turn = 1, team = "red" }))
  live:deliver(shot)
  live:step(PICTURE.seconds)
  local stone = assert(live:shooter())
  sheet.draw(canvas, lens, hogline.ice().length)
  coach.drawForecast(canvas, lens, select(2, live:forecast({ path = 0.1 })), "red")
  stones.draw(canvas, lens, { stone, table.unpack(PICTURE.stones) })
  local crew = {
    x = stone.x,
    y = stone.y,
    heading = math.atan(stone.vy, stone.vx),
    team = "red",
    effort = 1,
    presence = 1,
    stride = 0,
  }
  people.drawSweepers(canvas, lens, crew, 0.03)
  canvas:clip()
end

---@param canvas Canvas
---@return Rect
function title.picture(canvas)
  return { x = MENU_WIDTH, y = 0, w = canvas.w - MENU_WIDTH, h = canvas.h }
end

---@param app App
function title.draw(app)
  local canvas, list = app.canvas, items(app)
  local x, top = 48, (canvas.h - 640 - (app.title.unfinished and ROW or 0)) / 2
  app.title.selected = math.min(app.title.selected, #list)
  drawPicture(canvas, title.picture(canvas))
  canvas:text("HOGLINE", x + 13, top + 28, { size = 54, bold = true })
  canvas:box({ x = x + 16, y = top + 66, w = 64, h = 5 }, 2.5, theme.hogLine)
  canvas:text(
    "Throw it. Sweep it. Watch it curl.",
    x + 16,
    top + 94,
    { size = 16, colour = theme.muted }
  )
  menu.draw(canvas, app.title, list, { x = x, y = top + 124, w = MENU_WIDTH - 2 * x, row = ROW })

  local problem = app.title.problem
  local style =
    { size = 13, colour = problem and theme.warning or theme.muted, fit = MENU_WIDTH - 2 * x - 16 }
  widgets.paragraph(
    canvas,
    problem or list[app.title.selected].note or "",
    x + 16,
    top + 140 + #list * ROW,
    style
  )
end

return title
