-- The practice board: its position, the undo list, and what has been worked out about it.
local aiming = require("ui.game.call.aiming")
local clamp = require("base.numbers").clamp
local flow = require("ui.game.flow")
local goal = require("match.goal")
local icefiles = require("store.icefiles")
local ices = require("match.ices")
local keeping = require("ui.screens.practice.keeping")
local lastboard = require("store.lastboard")
local levels = require("store.levels")
local library = require("base.library")
local notices = require("ui.kit.notices")
local position = require("store.position")
local scroll = require("ui.kit.scroll")
local tables = require("base.tables")
local throw = require("ui.game.throw")
local tuning = require("ui.tuning")
local wishes = require("ui.game.call.wishes")

local board = {}

local UNDO_STEPS = 200

---@class Board
---@field ui Ui
---@field settings Settings
---@field tuning Tuning
---@field position Position
---@field match Match the position, as the referee has prepared it
---@field game Game in which its next stone is thrown
---@field entry? Entry the file that it began as
---@field chosen? hogline.Knobs the choice of ice that it last took up
---@field keeping Keeping
---@field past Position[]
---@field gesture? unknown what is making the present run of changes, which undo as one
---@field aim Aim for whichever team is to throw
---@field page integer of the panel
---@field selected integer the row under the pointer
---@field opponent string whom to ask
---@field sweep? hogline.Windows for the maps, and for a stone thrown as set
---@field outlook? Outlook
---@field drag? Drag
---@field focus? Focus while it is being set up, which in a small window opens the panel
---@field scroll Scroll of the panel
---@field report? hogline.Report of the last throw
---@field outcome? Outcome of it

---Puts the position on the ice. The shot that was being lined up stays as it was.
---@param self Board
function board.show(self)
  local terms, ice = self.position.terms, self.tuning
  if terms.knobs ~= ice.knobs or terms.iceFile ~= ice.file then
    terms = tables.copy(terms, { knobs = ice.knobs, iceFile = ice.file })
    self.position = tables.copy(self.position, { terms = terms, calls = {} })
  end
  self.outcome, self.game =
    nil, flow.new(self, position.match(self.position), self.game and self.game.stage)
  self.match, self.aim = tables.copy(self.game.match), self.aim or aiming.new(self.game)
  self.game.aims = { red = self.aim, yellow = self.aim }
  self.game.isBoard = true
  self.game.isFirst = false
  throw.callOff(self.aim)
  aiming.catchUp(self.game.match, self.aim)
end

---@param self Board
---@param changes table<string, unknown> to the position
---@param gesture? unknown changes with the same gesture undo together
function board.advance(self, changes, gesture)
  if gesture == nil or gesture ~= self.gesture then table.insert(self.past, self.position) end
  if #self.past > UNDO_STEPS then table.remove(self.past, 1) end
  self.position, self.gesture = tables.copy(self.position, changes), gesture
  -- Calls were made for those stones, and for one team.
  if changes.stones or changes.hammer or changes.toCome then self.position.calls = {} end
  self.position.toCome = clamp(self.position.toCome, 1, position.mostToCome(self.position))
  board.show(self)
end

---A change by hand, which makes the board worth keeping.
---@param self Board
---@param changes table<string, unknown>
---@param gesture? unknown
function board.change(self, changes, gesture)
  self.keeping.isByHand = true
  board.advance(self, changes, gesture)
end

---@param self Board
---@return Entry? the user's file that it began as
function board.ownFile(self)
  if not self.entry or self.entry.path == lastboard.path() then return nil end
  return library.isOwn("position", self.entry) and self.entry or nil
end

---A bundled drill with other stones is no longer that drill. The user's own is being edited.
---@param self Board
---@param stones hogline.Stone[]
---@param gesture? unknown
function board.arrange(self, stones, gesture)
  -- A stone may leave the ice and come back within one drag.
  local was = gesture and gesture == self.gesture and self.past[#self.past] or self.position
  local kept = board.ownFile(self) and pcall(goal.check, was.goal or {}, stones) and was or {}
  local changes = { stones = stones, goal = kept.goal or false, title = kept.title or false }
  changes.description = kept.description or false
  board.change(self, changes, gesture)
end

---Takes back a throw that is under way or has just ended, or else the last change.
---@param self Board
function board.undo(self)
  local earlier = self.game.phase == "aiming" and not self.outcome and table.remove(self.past)
  if earlier and earlier.terms.iceFile.path ~= self.tuning.file.path then
    tuning.borrow(self.tuning, earlier.terms)
  end
  self.position, self.gesture = earlier or self.position, nil
  board.show(self)
end

---@param services Services
---@return { file: Entry, knobs: hogline.Knobs }? the ice that the player has chosen or tuned, if any
local function chosenIce(services)
  local choices, own = services.settings.choices, tuning.own(services.tuning)
  if not (choices.ice or choices.set and choices.set[1]) then return own end
  local knobs, file = icefiles.chosen(choices, "hammer")
  return own and own.file.path == file.path and own or { file = file, knobs = knobs }
end

---@param services Services
---@param opened Position
---@return Position at the player's level, unless it has its own
local function atChosenLevel(services, opened)
  if opened.hasOwnLevel then return opened end
  local level, file = levels.find(services.settings.choices.level or levels.DEFAULT)
  return tables.copy(
    opened,
    { terms = tables.copy(opened.terms, { level = level, levelFile = file }) }
  )
end

---@param services Services
---@param opened? Position by default whatever was left on the board, even before a restart, or at first the first drill
---@param entry? Entry
---@return Board
function board.open(services, opened, entry)
  -- A position from a game or of the user's own has its own ice. A drill takes whichever is chosen.
  local chosen = (not opened or entry and entry.bundled) and chosenIce(services)
  local restored, kept = nil, {}
  if services.board then
    keeping.keep(services.board)
  elseif not opened then
    restored, kept = keeping.restore(services.ui)
    opened = restored
    if not restored then
      opened, entry = position.read(library.list("position")[1].name, {})
    end
  end
  local self = services.board or { past = {}, page = 1, selected = 0, opponent = "champion" }
  self.ui, self.settings, self.tuning, self.game =
    services.ui, services.settings, services.tuning, nil
  self.scroll, self.focus = scroll.new(), nil
  tuning.offer(self.tuning, {})
  if opened then
    opened = atChosenLevel(services, opened)
    table.insert(self.past, self.position)
    self.position, self.entry, self.gesture, self.aim = opened, entry, nil, nil
    self.keeping = kept
  end
  local isNewChoice = chosen
    and not restored
    and (opened or not self.chosen or ices.difference(chosen.knobs, self.chosen))
  local terms = self.position.terms
  if chosen and isNewChoice then
    terms = tables.copy(terms, { iceFile = chosen.file, knobs = chosen.knobs })
  end
  tuning.borrow(self.tuning, terms)
  self.chosen = chosen and chosen.knobs or self.chosen
  board.show(self)
  if restored then kept.seen = self.position end
  if opened and opened.note then notices.announce(self.ui, opened.note) end
  services.board = self
  return self
end

---A hit hardly bends, so unless the person has made a call of their own, tuning is shown on a draw.
---@param self Board
function board.callForTuning(self)
  local aim = self.aim
  if aim.isOwn or not aim.wish or aim.wish.kind == "draw" then return end
  aiming.wishFor(self.game.match, aim, wishes.draw(self.game.match, { x = 0, y = 0 }))
end

---@param self Board
---@param asked Position as "Which shot?" has left it
function board.keepQuestion(self, asked)
  local now = self.position
  if
    asked.terms == now.terms
    and asked.teams == now.teams
    and tables.areEqual(asked.calls, now.calls)
  then
    return
  end
  board.advance(self, { terms = asked.terms, teams = asked.teams, calls = asked.calls })
end

return board
