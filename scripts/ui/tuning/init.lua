-- The ice being tuned: its knobs, their history, and the file they came from.
local files = require("base.files")
local ices = require("match.ices")
local library = require("store.library")
local problems = require("ui.kit.notices")

local tuning = {}

local UNDO_STEPS = 200

---@class Tuning
---@field open boolean
---@field selected integer a knob, or past the last knob, a button
---@field file? Entry
---@field saved? hogline.Knobs as in the file
---@field knobs? hogline.Knobs as they are now
---@field borrowed? hogline.Knobs from a record or a position, and so not the player's own tuning
---@field history hogline.Knobs[]
---@field gesture? any what is making the present run of changes, which undo as one
---@field refusal? string why the last change was refused
---@field naming? Naming while a name is being typed

---@return Tuning
function tuning.new() return { open = false, selected = 1, history = {} } end

---Starts a game on its ice. Tuning that was not saved carries over to the next game on that ice.
---@param app App
---@param terms Terms
function tuning.adopt(app, terms)
  local state = app.tuning
  if state.file and state.file.path == terms.iceFile.path and tuning.carriesOver(app) then
    terms.knobs = state.knobs
  else
    state.file, state.knobs, state.history = terms.iceFile, terms.knobs, {}
  end
  state.saved = ices.read(terms.iceFile.path)
  -- From here on the --set options live in the knobs.
  app.choices.set = nil
end

---Takes up the ice of a record or a position. Those keep their own knobs, whatever the file now says.
---@param app App
---@param terms Terms
function tuning.resume(app, terms)
  local state, ok, saved = app.tuning, pcall(ices.read, terms.iceFile.path)
  state.file, state.knobs, state.history = terms.iceFile, terms.knobs, {}
  state.saved, state.borrowed = ok and saved or terms.knobs, terms.knobs
end

---@param app App
---@return boolean
function tuning.isUnsaved(app)
  local state = app.tuning
  return state.saved ~= nil and not ices.same(state.knobs, state.saved)
end

---@param app App
---@return boolean
function tuning.carriesOver(app)
  return tuning.isUnsaved(app) and app.tuning.knobs ~= app.tuning.borrowed
end

---@param app App
---@param knobs hogline.Knobs
local function use(app, knobs)
  app.tuning.knobs, app.game.match.knobs = knobs, knobs
  app.tuning.refusal, app.stale = nil, true
end

---@param app App
---@param changes table
---@param gesture? any changes with the same gesture undo together
---@return boolean accepted
function tuning.change(app, changes, gesture)
  local state = app.tuning
  local knobs, refusal = ices.change(state.knobs, changes)
  state.refusal = refusal
  if not knobs or ices.same(knobs, state.knobs) then return knobs ~= nil end
  if gesture == nil or gesture ~= state.gesture then table.insert(state.history, state.knobs) end
  if #state.history > UNDO_STEPS then table.remove(state.history, 1) end
  state.gesture = gesture
  use(app, knobs)
  return true
end

---@param app App
function tuning.undo(app)
  local knobs = table.remove(app.tuning.history)
  app.tuning.gesture = nil
  if knobs then use(app, knobs) end
end

---@param app App
function tuning.reset(app) tuning.change(app, app.tuning.saved) end

---Moves the knobs that were edited in the file, as their sliders would, and leaves the rest.
---@param app App
function tuning.fileChanged(app)
  local state = app.tuning
  local ok, saved = pcall(ices.read, state.file.path)
  if not ok then return problems.report(app, "ice", saved) end
  local edits = ices.difference(saved, state.saved) or {}
  state.saved = saved
  -- The edits may not go with what the sliders did meanwhile. Then the file wins.
  if not tuning.change(app, edits) then tuning.reset(app) end
  problems.clear(app, "ice")
  if next(edits) then problems.announce(app, "Reloaded the ice") end
end

---A name for the ice that would overwrite nothing but its own file.
---@param app App
---@return string
function tuning.suggestName(app)
  local file = app.tuning.file --[[@as Entry]]
  if file.path:find(library.userFolder("ice") .. "/", 1, true) == 1 then return file.name end
  local name, number = "my-ice", 1
  while library.named("ice", name) do
    number = number + 1
    name = "my-ice-" .. number
  end
  return name
end

---Asks twice before it replaces another ice.
---@param app App
function tuning.save(app)
  local state = app.tuning
  local naming = state.naming --[[@as table]]
  local ok, result = pcall(function()
    local taken = library.named("ice", naming.text)
    if taken and not taken.bundled and taken.path ~= state.file.path and not naming.replace then
      naming.replace = true
      error(('There is already an ice named "%s". Save again to replace it.'):format(taken.name), 0)
    end
    return ices.save(naming.text, state.knobs)
  end)
  state.refusal = not ok and files.shorten(tostring(result)) or nil
  if not ok then return end
  state.file, state.saved, state.naming = result, state.knobs, nil
  app.game.match.iceFile, app.choices.ice = result, result.name
  problems.clear(app, "ice")
  problems.announce(app, "Saved " .. files.shorten(result.path))
end

return tuning
