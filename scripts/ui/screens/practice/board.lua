-- The practice board: its position, the undo list, and what has been worked out about it.
local advice = require("analysis.advice")
local flow = require("ui.game.flow")
local goal = require("match.goal")
local library = require("store.library")
local opponents = require("ui.game.mods")
local position = require("store.position")
local tuning = require("ui.tuning")

local board = {}

local UNDO_STEPS = 200

---@class Board
---@field position Position
---@field entry? Entry the file that it began as
---@field past Position[]
---@field gesture? any what is making the present run of changes, which undo as one
---@field aim? Aim for whichever team is to throw
---@field page integer of the panel
---@field selected integer the row under the pointer
---@field opponent string whom to ask
---@field sweep? hogline.Windows for the maps, and for a stone thrown as set
---@field advice? Advice
---@field drag? Drag
---@field report? hogline.Report of the last throw
---@field verdict? Verdict on it
---@field replay? Replay to go back to

---@param self Board
function board.forgetAdvice(self)
  if self.advice then advice.stop(self.advice) end
  self.advice = nil
end

---Puts the position on the ice. The shot that was being lined up stays as it was.
---@param app App
function board.show(app)
  local self, previous = app.board, app.game
  local aim = self.aim
  board.forgetAdvice(self)
  local terms, ice = self.position.terms, app.tuning
  if terms.knobs ~= ice.knobs or terms.iceFile ~= ice.file then
    self.position = position.with(
      self.position,
      { terms = position.with(terms, { knobs = ice.knobs, iceFile = ice.file }) }
    )
  end
  self.verdict, app.game = nil, flow.newGame(position.match(self.position))
  flow.beginTurn(app)
  self.aim = aim or flow.aim(app.game)
  self.aim.charge = nil
  app.game.aims = { red = self.aim, yellow = self.aim }
  if previous then
    app.game.camera, app.game.rotations = previous.camera, previous.rotations
  end
end

---@param app App
---@param changed Position
---@param gesture? any changes with the same gesture undo together
function board.set(app, changed, gesture)
  local self = app.board
  if gesture == nil or gesture ~= self.gesture then table.insert(self.past, self.position) end
  if #self.past > UNDO_STEPS then table.remove(self.past, 1) end
  changed.stonesLeft = math.max(math.min(changed.stonesLeft, position.mostStonesLeft(changed)), 1)
  self.position, self.gesture = changed, gesture
  board.show(app)
end

---@param app App
---@param changes table
---@param gesture? any
function board.change(app, changes, gesture)
  board.set(app, position.with(app.board.position, changes), gesture)
end

---@param self Board
---@return Entry? the user's file that it began as
function board.ownFile(self)
  local folder = library.userFolder("position") .. "/"
  return self.entry and self.entry.path:find(folder, 1, true) == 1 and self.entry or nil
end

---A bundled drill with other stones is no longer that drill. The user's own is being edited.
---@param app App
---@param stones hogline.Stone[]
---@param gesture? any
function board.arrange(app, stones, gesture)
  local self = app.board
  -- A stone may leave the ice and come back within one drag.
  local was = gesture and gesture == self.gesture and self.past[#self.past] or self.position
  local keeps = board.ownFile(self) ~= nil and pcall(goal.check, was.goal or {}, stones)
  board.change(app, {
    stones = stones,
    goal = keeps and was.goal or false,
    title = keeps and was.title or false,
    description = keeps and was.description or false,
  }, gesture)
end

---Takes back a throw that is under way or has just ended, or else the last change.
---@param app App
function board.undo(app)
  local self = app.board
  local earlier = app.game.phase == "aiming" and table.remove(self.past)
  if earlier and earlier.terms.iceFile.path ~= app.tuning.file.path then
    tuning.resume(app, earlier.terms)
  end
  self.position, self.gesture = earlier or self.position, nil
  board.show(app)
end

---@param app App
---@param opened? Position by default whatever was left on the board, or at first the first drill
---@param entry? Entry
function board.open(app, opened, entry)
  if not (opened or app.board) then return board.openFile(app, library.list("position")[1].path) end
  local self = app.board or { past = {}, page = 1, selected = 0, opponent = "champion" }
  if opened then
    table.insert(self.past, self.position)
    self.position, self.entry, self.gesture, self.aim = opened, entry, nil, nil
  end
  opponents.dismiss(app)
  tuning.resume(app, self.position.terms)
  app.board, app.screen, app.overlay, app.game = self, "practice", nil, nil
  board.show(app)
end

---@param app App
---@param path string
function board.openFile(app, path) board.open(app, position.read(path, {})) end

---@param self Board
---@return string? path of the drill after this one
function board.nextDrill(self)
  local drills = library.list("position")
  for i, drill in ipairs(drills) do
    if drill.bundled and self.entry and drill.path == self.entry.path then
      return drills[i + 1] and drills[i + 1].bundled and drills[i + 1].path or nil
    end
  end
end

---The opponent is loaded afresh each time, so it is always the file as last saved.
---@param app App
function board.ask(app)
  local self, limits = app.board, app.choices
  board.show(app)
  local entry = library.named("opponent", self.opponent) or library.find("opponent", "champion")
  self.advice = advice.begin(entry.path, app.game.match, {
    tries = advice.TRIES,
    think = limits.think,
    memory = limits.memory,
    goal = self.position.goal,
  })
end

return board
