-- A person's call: the broom, the turn and the weight, however they were chosen.
local calls = require("match.calls")
local clamp = require("base.numbers").clamp
local hogline = require("hogline")
local ices = require("match.ices")
local state = require("match.state")
local tables = require("base.tables")
local ways = require("ui.game.ways")
local weights = require("curling.weights")
local wishes = require("ui.game.call.wishes")

local aiming = {}

-- Seconds between the points of a path.
local PATH_STEP = 0.25
local NAME_STEPS = { lighterName = -1, heavierName = 1 }

---@class Aim: Dragging, Pointing, Timing
---@field broom number
---@field turn integer
---@field weight number from 0 to 1 along the weight bar
---@field allowing? hogline.Windows the sweeping that a skip's call counts on
---@field wish? Wish that those follow from, while the call is made with a stone
---@field isPlanned? boolean the weight was chosen, and is not just where the marker began
---@field isOwn? boolean the person has changed it, so no skip may
---@field hasOwnTurn? boolean so it stays, even if the other would be clear
---@field knobs hogline.Knobs the ice that it was made on
---@field stones hogline.Stone[] and the stones
---@field heldFor number seconds that a direction has been held
---@field preview? Preview
---@field framed? Wish that the view holds
---@field lane? Lane while it is being delivered with a stroke

---@alias Preview { key: string, try: Try, deed: Deed, isFoul: boolean }

---@param match Match
---@param aim Aim
---@param weight? number instead of the aim's
---@return hogline.Shot
function aiming.shot(match, aim, weight)
  local ice = state.ice(match)
  local speed = ice:weightFor(hogline.barToDistance(ice, weight or aim.weight))
  return { team = state.thrower(match), speed = speed, broom = aim.broom, turn = aim.turn }
end

---@param match Match
---@param shot hogline.Shot
---@return Try on the ice as it is read
function aiming.tried(match, shot)
  local options = tables.copy(state.shotOptions(match), { path = PATH_STEP })
  local after, report = hogline.simulateShot(match.stones, shot, options)
  return { team = shot.team, shot = shot, before = match.stones, after = after, report = report }
end

---What the call would do, if it were thrown perfectly.
---@param match Match
---@param aim Aim
---@return Preview
function aiming.preview(match, aim)
  local shot = tables.copy(aiming.shot(match, aim), { sweep = aim.allowing })
  local key = ("%a %a %d %s %p"):format(shot.speed, shot.broom, shot.turn, shot.team, aim.allowing)
  if aim.preview and aim.preview.key == key then return aim.preview end
  aim.preview = {
    key = key,
    try = aiming.tried(match, shot),
    deed = calls.meaning(match, tables.copy(shot, { byHand = true })),
    isFoul = state.wouldFoul(match, shot),
  }
  return aim.preview
end

---@param match Match
---@param aim Aim
---@param shot hogline.Shot as the person let it go
---@param release Release
---@return Answer with what they had planned
function aiming.answer(match, aim, shot, release)
  local planned = aiming.shot(match, aim)
  if release.isTimed and not aim.isPlanned and not state.inLastStoneDraw(match) then
    local speed = calls.impliedSpeed(state.ice(match), planned.speed, shot.speed)
    -- A hard throw at nothing was held too long.
    local implied = calls.meaning(match, tables.copy(planned, { speed = speed, byHand = true }))
    if implied.kind ~= "through" then planned.speed = speed end
  end
  planned.sweep = aim.allowing
  return tables.copy(shot, { planned = planned, release = release }) --[[@as Answer]]
end

---@param aim Aim
---@param broom number
function aiming.setBroom(aim, broom)
  aim.broom = clamp(broom, -hogline.SHEET.widestBroom, hogline.SHEET.widestBroom)
  aim.wish = nil
end

---@param aim Aim
---@param weight number
function aiming.setWeight(aim, weight)
  aim.weight = clamp(weight, 0, 1)
  aim.isPlanned = true
  aim.allowing = nil
  aim.wish = nil
end

---@param match Match
---@param aim Aim
---@param wanted { run: number, broom: number, turn: integer }
function aiming.set(match, aim, wanted)
  aiming.setBroom(aim, wanted.broom)
  aiming.setWeight(aim, hogline.distanceToBar(state.ice(match), wanted.run))
  aim.turn = wanted.turn
  aim.knobs = state.knobs(match)
end

---Lines up a shot that someone else has called.
---@param match Match
---@param aim Aim
---@param shot hogline.Shot
function aiming.take(match, aim, shot)
  local run = state.ice(match):runOut(shot.speed)
  aiming.set(match, aim, { run = run, broom = shot.broom, turn = shot.turn })
  aim.allowing = shot.sweep --[[@as hogline.Windows]]
  aim.isHeld = true
  aim.heldAt = nil
  aim.movedAt = nil
  aim.cursor = nil
end

---Finds the broom and the weight. It takes the other turn if only that one is clear.
---@param match Match
---@param aim Aim
---@param wish Wish
function aiming.wishFor(match, aim, wish)
  local shot = wishes.shot(match, wish, aim.turn)
  local function isClear(each)
    return each and wishes.isClear(wish, aiming.tried(match, each).report)
  end
  if not (aim.hasOwnTurn or state.requiredTurn(match) or isClear(shot)) then
    local other = wishes.shot(match, wish, -aim.turn)
    if isClear(other) then shot = other end
  end
  if shot then
    local run = state.ice(match):runOut(shot.speed)
    aiming.set(match, aim, { run = run, broom = shot.broom, turn = shot.turn })
  end
  aim.wish = wish
end

---@param match Match
---@param aim Aim
---@return Wish
function aiming.wish(match, aim)
  aim.wish = aim.wish or wishes.of(match, aiming.preview(match, aim).try)
  return aim.wish
end

---When the ice is tuned or the stones are moved, the call stays the same distance from the tee.
---@param match Match
---@param aim Aim
function aiming.catchUp(match, aim)
  local knobs = state.knobs(match)
  if knobs == aim.knobs and match.stones == aim.stones then return end
  local was = ices.build(aim.knobs)
  local now = ices.build(knobs)
  if was ~= now then
    local pastTee = hogline.barToDistance(was, aim.weight) - was.length
    aim.weight = hogline.distanceToBar(now, math.max(now.length + pastTee, 0))
  end
  aim.knobs = knobs
  aim.stones = match.stones
  aim.preview = nil
  if aim.wish then aiming.wishFor(match, aim, wishes.again(match, aim.wish)) end
end

---@param game Game
---@param previous? Aim this team's last, whose line is kept
---@return Aim
function aiming.new(game, previous)
  local match = game.match
  local ice = state.ice(match)
  local required = state.requiredTurn(match)
  local aim = {
    broom = previous and previous.broom or 0,
    turn = previous and previous.turn or 1,
    weight = hogline.distanceToBar(ice, ice.length),
    knobs = state.knobs(match),
    stones = match.stones,
    heldFor = 0,
  }
  -- The other turn needs the mirror image of the line.
  if required and required ~= aim.turn then
    aim.broom = -aim.broom
    aim.turn = required
  end
  if ways.calling(game) == "broom" and not game.isFirst then return aim end
  for _, wish in ipairs(wishes.obvious(match)) do
    aiming.wishFor(match, aim, wish)
    local preview = aiming.preview(match, aim)
    if wishes.isClear(wish, preview.try.report) and not preview.isFoul then break end
  end
  return aim
end

---@param match Match
---@param aim Aim
---@param action Action
---@return NamedWeight? the one that the action chooses
function aiming.namedWeight(match, aim, action)
  local ice = state.ice(match)
  local list = weights.list(ice)
  local step = NAME_STEPS[action.name]
  if step then
    local _, place = weights.of(ice, hogline.barToDistance(ice, aim.weight))
    return list[clamp(place + step, 1, #list)]
  end
  return list[action.name == "weight" and action.value or tonumber(action.key or "")]
end

return aiming
