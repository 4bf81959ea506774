-- What the deck says in each phase.
local aiming = require("ui.game.call.aiming")
local commentary = require("text.commentary")
local company = require("ui.game.hud.company")
local flow = require("ui.game.flow")
local grades = require("curling.grades")
local input = require("ui.kit.input")
local lessons = require("ui.game.hud.lessons")
local online = require("ui.game.online")
local plain = require("text.plain")
local players = require("players")
local settings = require("store.settings")
local shouts = require("ui.game.hud.shouts")
local skip = require("ui.game.call.skip")
local state = require("match.state")
local steering = require("ui.game.call.steering")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local throwers = require("text.throwers")
local ways = require("ui.game.ways")
local widgets = require("ui.kit.widgets")
local wishes = require("ui.game.call.wishes")
local words = require("text.words")

local hints = {}

-- By the grade of a person's stone.
local PRAISE = { [0] = "Missed", "Not quite", "A fair try", "Good shot", "Great shot!" }
local WITH_MENUS = { scored = true, deciding = true, waiting = true }
local CONTROLS = {
  stone = {
    mouse = "Drag the stone to where you want it, or onto the one to hit.",
    keys = "The arrows move the stone. Tab changes the shot, and Q and E the turn.",
    pad = "The stick moves the stone. LB and RB change the shot, and ← → the turn.",
  },
  broom = {
    mouse = "Place the broom on the ice, and set the weight on the bar.",
    hover = "The broom follows the mouse, and a press on the ice throws. Right-click for the turn.",
    keys = "← → move the broom, ↑ ↓ set the weight, and Q and E the turn.",
    sideways = "↑ ↓ move the broom, ← → set the turn, and A and D the weight.",
    pad = "The stick moves the broom. LB and RB set the weight, and ← → the turn.",
  },
}

---@param game Game
---@return string
local function controls(game)
  local held = game.ui.input
  local list = CONTROLS[ways.calling(game)]
  if held.device == "mouse" then return ways.hovers(game) and list.hover or list.mouse end
  if held.device == "pad" then return list.pad end
  local text = steering.isSideways(game.stage.framing) and list.sideways or list.keys
  return input.label(held, { key = text }) or list.mouse
end

---@param game Game
---@param aim Aim
---@return string?
local function timing(game, aim)
  if aim.slipped then return "Keep holding. The weight builds for as long as you do." end
  if not aim.charge then return nil end
  local held = game.ui.input
  local escape = input.label(held, { key = "Esc calls it off.", pad = "B calls it off." })
  if aim.button and held.device == "mouse" then escape = "Slide off the button to call it off." end
  local verb = aim.bar == "pingpong" and "Press again" or "Let go"
  return ("%s as the white marker meets the gold one. %s"):format(
    verb,
    escape or "Tap the ice to call it off."
  )
end

---@param game Game
---@return string
local function forHammer(game)
  local match = game.match
  local other = state.OTHER[state.thrower(match)]
  local goal = match.stonesPerTeam == 1
      and "Whoever stops closest to the middle throws last in the first end."
    or "One stone with each turn. The closer total throws last in the first end."
  if state.requiredTurn(match) == -1 then
    goal = "Now the other turn. The closer total throws last."
  end
  if not match.draws[other][1] or match.stonesPerTeam > 1 then return goal end
  if match.draws[other][1] == state.MISSED_DRAW then return goal .. " They missed." end
  return ("%s To beat: %s."):format(goal, words.length(match.draws[other][1], game.settings))
end

---@param game Game
---@return string?
local function scenarios(game)
  local match = game.match
  local count = #(match.mode.scenarios or {})
  local isEarly = match.endNumber == 1 and match.shotNumber <= 2 or state.scenario(match).lastStone
  if count < 2 or flow.fixedBy(game) or not isEarly then return nil end
  local keys = ("Keys 1 to %d switch the scenario. R starts this one again."):format(count)
  return input.label(game.ui.input, { key = keys })
end

---@param game Game
---@return boolean whether the person is past their first game, and not yet an old hand
local function isLearning(game)
  local chosen = game.settings
  if game.isFirst or state.inLastStoneDraw(game.match) then return false end
  return chosen.help ~= "never" and chosen.thrown < settings.SEASONED
end

---@param game Game
---@param aim Aim
---@return string
local function advice(game, aim)
  local match = game.match
  if state.inLastStoneDraw(match) then return forHammer(game) end
  local note = match.opening and match.opening.says or match.options.says or lessons.note(game)
  if note then return note end
  if skip.isFollowed(game) then
    local who = game.isFirst and "Your captain suggests this." or "Your skip’s call."
    return who .. (aim.allowing and " It will need sweeping." or " Change it if you like.")
  end
  note = scenarios(game) or throwers.captions(match)[1] or commentary.reading(match, game.settings)
  local lying = commentary.lying(match)
  if game.isFirst then return note or lying and plain.lying(match) or controls(game) end
  if lying and isLearning(game) then return note or plain.lying(match) end
  if lying then return ("%s. %s"):format(lying, note or "") end
  return note or controls(game)
end

---Each says what its phase does.
---@type table<Phase, fun(game: Game): Said>
local SAID = {}

function SAID.aiming(game)
  local match = game.match
  local aim = flow.aim(game)
  local preview = aiming.preview(match, aim)
  local call = game.isFirst and plain.call(preview.deed)
    or words.call(preview.deed, preview.try.shot, state.ice(match), game.settings)
  local said = { title = { call }, note = timing(game, aim) }
  if players.isLocal(match.players.red) and players.isLocal(match.players.yellow) then
    said.team = not game.isBoard and state.thrower(match) or nil
  end
  if said.note then return said end
  if lessons.isOpening(game) and not aim.isOwn then
    -- The skip may have called a guard.
    local title = skip.isFollowed(game) and said.title or { "Get closest to the middle" }
    return tables.copy(said, { title = title, note = lessons.howToWin(match) })
  end
  if preview.isFoul then
    said.note = "That would be a foul. " .. (match.options.says or "The stone is protected.")
  elseif aim.wish and aim.isOwn and not wishes.isClear(aim.wish, preview.try.report) then
    local isHit = (preview.try.report.events[1] or {}).type == "hit"
    said.note = isHit and "A stone is in the way." or "It cannot get there on this line."
  end
  said.isWarning = said.note ~= nil
  if said.note then return said end
  said.note = advice(game, aim)
  -- A curler's words come in with the everyday ones beside them.
  if isLearning(game) then said.note = ("%s. %s"):format(plain.call(preview.deed), said.note) end
  return said
end

---@param game Game
---@return string
local function skipping(game)
  local held = game.ui.input
  if held.device == "mouse" then return input.verb(held) .. " anywhere to skip" end
  return ("Press %s to skip"):format(input.label(held, { key = "Space", pad = "A" }))
end

function SAID.thinking(game)
  local team = state.actor(game.match)
  local title = game.match.players[team].name .. " is thinking…"
  return { title = { title }, team = team, note = skipping(game) }
end

SAID.waiting = company.said

function SAID.calling(game)
  local turn = assert(game.turn)
  local call = turn.called.call or "Throws"
  local note = ("%s. %s."):format(throwers.withTeam(turn.before), skipping(game))
  if game.isFirst then
    call = commentary.does(turn.before, state.thrower(turn.before), "throw")
    note = skipping(game)
  end
  return { title = { call }, team = state.thrower(turn.before), note = note }
end

function SAID.sliding(game)
  local live = assert(game.stage.slide)
  if live.byHand then return shouts.said(game) end
  if not game.visit then return SAID.calling(game) end
  local team = state.thrower(live.before)
  local call = words.call(live.meant, live.called, state.ice(live.before), game.settings)
  local note = commentary.whose(game.match, team) .. " stone"
  if online.isMade(game) then note = ("%s. %s."):format(note, skipping(game)) end
  return { title = { game.isFirst and plain.call(live.meant) or call }, team = team, note = note }
end

function SAID.resting(game)
  local last = assert(game.stage.aftermath)
  local told = game.stage.told
  local said = { title = last.phrase, team = last.team }
  if not last.report then return said end
  local lying = commentary.lying(game.match)
  said.title = { lying or "Nobody is counting" }
  said.note = last.rule or widgets.plain(last.phrase) .. "."
  said.isWarning = last.rule ~= nil
  if game.isFirst then
    said.title = { commentary.whose(game.match, last.team) .. " stone has stopped" }
    said.note = last.rule or plain.lying(game.match)
  end
  if state.inLastStoneDraw(last.before) then said.title = { "The draw" } end
  local grade = told and told.marked.called.byHand and told.marked.grade
  if grade then
    said.title =
      { { PRAISE[grade], bold = true, colour = grade == grades.FULL and theme.good or nil } }
  end
  local _, leader = commentary.lying(game.match)
  if game.isFirst and grade and grade < grades.FULL - 1 and leader == last.team then
    said.title = { "That will do" }
  end
  if game.isFirst and state.inLastStoneDraw(last.before) then said.note = nil end
  if game.rivals then return { title = { "That is close…" } } end
  return said
end

function SAID.measuring() return { title = { "A measure" }, note = "It is too close to see." } end

function SAID.scored(game)
  local match = game.match
  local hammer = assert(match.verdict.hammer)
  local title, why, team = commentary.endResult(match, game.settings)
  local label = "First end"
  if not state.inLastStoneDraw(match) then
    local gets = commentary.does(match, hammer, hammer == match.hammer and "keep" or "get")
    why = ("%s %s the hammer."):format(why, gets):gsub("^ ", "")
    label = "Next end"
    if match.endNumber >= match.ends then label = "Play an extra end" end
  end
  if game.isFirst and not state.inLastStoneDraw(match) then
    title = team and title:gsub(" steal", " score") or "Nobody scores"
    if team then
      why = "A point for each stone in the rings that is closer than any of the other colour."
    end
  end
  local items = { { label = label, act = function() flow.nextEnd(game) end } }
  local hasLineScore = not state.inLastStoneDraw(match)
  return { title = { title }, team = team, note = why, items = items, hasLineScore = hasLineScore }
end

function SAID.deciding(game)
  local question = game.match.verdict.question --[[@as hogline.Question]]
  local items = {}
  for i, choice in ipairs(question.choices) do
    local function act() flow.answer(game, { choice = choice.name }) end
    items[i] = { label = choice.label or choice.name, act = act }
  end
  local title = question.title or "The rules ask"
  if not players.isLocal(game.match.players[state.OTHER[question.team]]) then
    return { title = { title }, team = question.team, note = question.text, items = items }
  end
  local who = commentary.does(game.match, question.team, "decide")
  return {
    title = { title .. ": " .. who },
    team = question.team,
    note = question.text,
    items = items,
  }
end

---@param game Game
---@return Said
function hints.of(game)
  local say = SAID[game.phase]
  return say and say(game) or { title = { "The game is waiting" } }
end

---@param game Game
---@return Said? if play is waiting on a menu
function hints.card(game)
  local said = WITH_MENUS[game.phase] and hints.of(game)
  return said and said.items and said or nil
end

return hints
