-- Starts an opponent of the user's own on a desktop, and puts it on the ice. The page has its editor instead.
local dialog = require("ui.kit.dialog")
local fail = require("base.errors").fail
local files = require("base.files")
local games = require("ui.games")
local library = require("base.library")
local menu = require("ui.kit.menu")
local roster = require("players.roster")
local starters = require("store.starters")
local tables = require("base.tables")

---@class Writing: Dialog
---@field own Entry[]
---@field chosen? Entry
---@field problem? string

---@param self Writing
---@param name? string to be chosen
local function lookAround(self, name)
  self.own = {}
  for _, entry in ipairs(library.list("opponent")) do
    if not entry.bundled then table.insert(self.own, entry) end
  end
  self.chosen = tables.find(self.own, "name", name) or self.own[1]
end

---@param self Writing
local function create(self)
  local name = library.unusedName("opponent", "my-skip")
  starters.write("opponent", name)
  lookAround(self, name)
  self.selected = 2
end

---@param self Writing
local function edit(self)
  local isOpen, reason = self.ui.window:openElsewhere(self.chosen.path)
  if not isOpen then fail("cannot open %s: %s", self.chosen.path, reason) end
end

---@param self Writing
---@return MenuItem[]
local function items(self)
  local new = { label = "Start a new opponent", act = menu.attempt(self, create, self) }
  new.note = self.problem or "It is a short Lua file that already plays. Change it, and see."
  local chosen = self.chosen
  if not chosen then return { new } end
  local function choose(step) self.chosen = tables.cycle(self.own, chosen, step) end
  local function game(label, forced)
    local act = menu.attempt(self, games.start, self.ui.services, {}, forced)
    local note = self.problem
      or "Save its file at any time, and it changes in the middle of an end."
    return { label = label, note = note, act = act }
  end
  local place = self.problem or files.shorten(chosen.path)
  return {
    { label = "Opponent", value = chosen.name, note = place, act = choose },
    { label = "Edit its file", note = place, act = menu.attempt(self, edit, self) },
    game("Watch it play Club", { red = chosen.name, yellow = "club", hammer = "yellow" }),
    game("Play against it", { red = roster.HUMAN, yellow = chosen.name, hammer = "red" }),
    new,
  }
end

return dialog.screen("Write an opponent", items, lookAround)
