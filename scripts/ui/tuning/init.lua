-- The ice being tuned: its knobs, their history, and the file they came from. A screen with a sheet
-- takes its ice from here.
local errors = require("base.errors")

local files = require("base.files")
local icefiles = require("store.icefiles")
local ices = require("match.ices")
local library = require("base.library")
local naming = require("ui.kit.naming")
local notices = require("ui.kit.notices")
local rows = require("ui.tuning.rows")
local scroll = require("ui.kit.scroll")
local tables = require("base.tables")

local tuning = {}

local UNDO_STEPS = 200

---@class Tuning
---@field ui Ui
---@field choices Choices for the next game
---@field open boolean
---@field scroll Scroll
---@field selected integer a knob, or past the last knob, a button
---@field shownPage? integer the first knob of the page that was last drawn
---@field styles StyleRow[] of the game that is being played
---@field file? Entry
---@field saved? hogline.Knobs as in the file
---@field knobs? hogline.Knobs as they are now
---@field borrowed? hogline.Knobs from a record or a position, and so not the player's own tuning
---@field putAside? { file: Entry, knobs: hogline.Knobs } the player's own unsaved tuning, meanwhile
---@field history hogline.Knobs[]
---@field gesture? unknown what is making the present run of changes, which undo as one
---@field refusal? string why the last change was refused
---@field naming? Naming while a name is being typed

---@param ui Ui
---@param choices Choices
---@return Tuning
function tuning.new(ui, choices)
  return {
    ui = ui,
    choices = choices,
    open = false,
    selected = 1,
    history = {},
    styles = {},
    scroll = scroll.new(),
  }
end

---@param self Tuning
---@param open boolean
function tuning.show(self, open)
  self.open = open
  self.shownPage = nil
  self.naming = nil
  self.ui.input.arrowsLent = open
end

---@param self Tuning
---@param styles StyleRow[]
function tuning.offer(self, styles)
  if #styles ~= #self.styles then
    if self.selected > #rows.ALL then self.selected = styles[1] and #rows.ALL + 1 or 1 end
    self.ui.stale = true
  end
  self.styles = styles
end

---An opponent reads its knobs afresh for each stone.
---@param self Tuning
---@param row StyleRow
---@param value? number or back to the opponent's own
function tuning.setStyle(self, row, value)
  local set =
    tables.copy(row.player.knobs or {}, { [row.name] = value ~= row.default and value or false })
  row.player.knobs, self.ui.stale = next(set) and set or nil, true
end

---Starts a game on its ice. Tuning that was not saved carries over to the next game on that ice.
---@param self Tuning
---@param terms Terms
function tuning.adopt(self, terms)
  local own = tuning.own(self)
  terms.knobs = own and own.file.path == terms.iceFile.path and own.knobs or terms.knobs
  self.history = terms.knobs == self.knobs and self.history or {}
  self.file, self.knobs, self.borrowed, self.putAside = terms.iceFile, terms.knobs, nil, nil
  -- From here on the --set options live in the knobs.
  self.saved, self.choices.set = icefiles.read(terms.iceFile.path), nil
end

---Takes up the ice of a record or a position. Those keep their own knobs, whatever the file now says.
---@param self Tuning
---@param terms Terms
function tuning.borrow(self, terms)
  self.putAside = tuning.own(self)
  self.file, self.knobs, self.history = terms.iceFile, terms.knobs, {}
  self.saved, self.borrowed =
    errors.try(icefiles.read, terms.iceFile.path) or terms.knobs, terms.knobs
end

---@param self Tuning
---@return boolean
function tuning.isUnsaved(self)
  return self.saved ~= nil and ices.difference(self.knobs, self.saved) ~= nil
end

---@param self Tuning
---@return { file: Entry, knobs: hogline.Knobs }? what the player has tuned and not saved
function tuning.own(self)
  if self.knobs == self.borrowed then return self.putAside end
  return tuning.isUnsaved(self) and { file = self.file, knobs = self.knobs } or nil
end

---@param self Tuning
---@param changes table<string, number|string>
---@param gesture? unknown changes with the same gesture undo together
---@return boolean accepted
function tuning.change(self, changes, gesture)
  local knobs, problem = errors.try(ices.change, self.knobs, changes)
  self.refusal = problem and problem.cause
  if not (knobs and ices.difference(knobs, self.knobs)) then return knobs ~= nil end
  if gesture == nil or gesture ~= self.gesture then table.insert(self.history, self.knobs) end
  if #self.history > UNDO_STEPS then table.remove(self.history, 1) end
  self.knobs, self.gesture, self.ui.stale = knobs, gesture, true
  return true
end

---@param self Tuning
function tuning.undo(self)
  self.knobs, self.gesture, self.refusal = table.remove(self.history) or self.knobs, nil, nil
end

---@param self Tuning
function tuning.reset(self) tuning.change(self, self.saved) end

---Moves the knobs that were edited in the file, as their sliders would, and leaves the rest.
---@param self Tuning
function tuning.fileChanged(self)
  local saved, problem = errors.try(icefiles.read, self.file.path)
  if not saved then return notices.report(self.ui, "ice", assert(problem)) end
  local edits = ices.difference(saved, self.saved)
  self.saved = saved
  -- The edits may not go with what the sliders did meanwhile. Then the file wins.
  if not tuning.change(self, edits or {}) then tuning.reset(self) end
  notices.clear(self.ui, "ice", edits and "Reloaded the ice")
end

---Suggests a name that would overwrite nothing but the ice's own file.
---@param self Tuning
function tuning.askName(self)
  local name = library.isOwn("ice", self.file) and self.file.name
    or library.unusedName("ice", "my-ice")
  self.naming, self.refusal = naming.new(name, "A name for this ice"), nil
end

---Asks twice before it replaces another ice.
---@param self Tuning
function tuning.save(self)
  local field = assert(self.naming)
  local entry, problem = errors.try(function()
    local taken = library.named("ice", field.text)
    if taken and not taken.bundled and taken.path ~= self.file.path then
      naming.askTwice(field, ('an ice named "%s"'):format(taken.name))
    end
    return icefiles.save(field.text, self.knobs, { replace = taken ~= nil })
  end)
  self.refusal = problem and files.readable(problem)
  if not entry then return end
  self.file, self.saved, self.naming, self.choices.ice = entry, self.knobs, nil, entry.name
  notices.clear(self.ui, "ice", "Saved " .. files.shorten(entry.path))
end

return tuning
