-- The overlays that are switched on. It knows no screen: one that has a view to show asks it for drawings.
local errors = require("base.errors")
local file = require("ui.overlays.file")
local library = require("base.library")
local notices = require("ui.kit.notices")
local strings = require("base.strings")
local tables = require("base.tables")

local overlays = {}

---An overlay that has been wanted since its files were last saved.
---@class Tried
---@field name string
---@field sources table<string, string|false> by path
---@field mustLoad? boolean before it next draws
---@field overlay? Overlay unless it is missing or at fault
---@field problem? Problem for which it was switched off
---@field isSecondTry? boolean it has once run out of memory that others held
---@field drawnFor? table the facts and the room that its `onChange` last had

---It holds closures, so it is made again when the scripts are reloaded.
---@class Overlays
---@field ui Ui
---@field settings Settings
---@field tried table<string, Tried> by folded name

---@param ui Ui
---@param settings Settings
---@return Overlays
function overlays.new(ui, settings) return { ui = ui, settings = settings, tried = {} } end

---@param self Overlays
---@param name string
---@return boolean
function overlays.isOn(self, name)
  for _, other in ipairs(self.settings.overlays) do
    if strings.folded(other) == strings.folded(name) then return true end
  end
  return false
end

---@param self Overlays
---@param name string
---@param isOn boolean
function overlays.switch(self, name, isOn)
  local key = strings.folded(name)
  local names = {}
  for _, other in ipairs(self.settings.overlays) do
    if strings.folded(other) ~= key then table.insert(names, other) end
  end
  if isOn then table.insert(names, name) end
  -- They are drawn in this order, which should not depend on which was switched on first.
  table.sort(names)
  self.settings.overlays = names
  self.tried[key] = nil
  notices.clear(self.ui, "overlay " .. key)
end

---@param self Overlays
---@param name string
function overlays.toggle(self, name) overlays.switch(self, name, not overlays.isOn(self, name)) end

---@param self Overlays
---@param name string
---@return Problem? for which it was switched off
function overlays.problem(self, name) return (self.tried[strings.folded(name)] or {}).problem end

---@param self Overlays
---@param tried Tried
---@param problem Problem
local function stop(self, tried, problem)
  local key = strings.folded(tried.name)
  overlays.switch(self, tried.name, false)
  self.tried[key] = { name = tried.name, sources = tried.sources, problem = problem }
  local heading = "This overlay is switched off. Mend it and save."
  notices.report(self.ui, "overlay " .. key, problem, heading, true)
end

---@param tried Tried
local function load(tried)
  tried.mustLoad = false
  tried.drawnFor = nil
  local entry = library.named("overlay", tried.name)
  if entry then tried.overlay = file.load(entry, tried.sources) end
end

---@param tried Tried
---@param told overlay.Facts
---@param moving table
---@param room overlay.Room
---@return Drawing? by its `onFrame`
local function draw(tried, told, moving, room)
  if tried.mustLoad then load(tried) end
  local overlay = tried.overlay
  if not overlay then return nil end
  local now = { told = told, room = room }
  if not tables.areEqual(now, tried.drawnFor) then
    overlay.kept = file.draw(overlay, "onChange", told, room)
    tried.drawnFor = tables.deepCopy(now)
    -- A call is never changed, and is long to compare with a copy.
    tried.drawnFor.told.called = told.called
  end
  return file.draw(overlay, "onFrame", tables.copy(told, moving), room)
end

---@param tried Tried whose overlay is dropped
---@param problem Problem
---@return boolean whether another overlay may be to blame
local function deservesSecondTry(tried, problem)
  local inUse = tried.overlay and tried.overlay.inUse
  tried.overlay = nil
  if tried.isSecondTry or not (inUse and problem.isLimit) then return false end
  return file.wasCrowdedOut(inUse)
end

---@param self Overlays
---@param name string
---@return Tried
local function started(self, name)
  local key = strings.folded(name)
  if self.tried[key] and not self.tried[key].problem then return self.tried[key] end
  self.tried[key] = { name = name, sources = {}, mustLoad = true }
  return self.tried[key]
end

---Has each overlay draw. One that is at fault is switched off.
---@param self Overlays
---@param told overlay.Facts
---@param moving table the fields that it gains in `onFrame`
---@param room overlay.Room
---@return Drawing[] the lowest first
function overlays.draw(self, told, moving, room)
  local kept = {}
  local fresh = {}
  for _, name in ipairs(self.settings.overlays) do
    local tried = started(self, name)
    local drawing, problem = errors.try(draw, tried, told, moving, room)
    if problem and deservesSecondTry(tried, problem) then
      tried.isSecondTry = true
      tried.mustLoad = true
    elseif problem then
      stop(self, tried, problem)
    end
    if drawing then
      table.insert(kept, tried.overlay.kept)
      table.insert(fresh, drawing)
    end
  end
  return table.move(fresh, 1, #fresh, #kept + 1, kept)
end

---@param self Overlays
---@return number seconds for which any of them wants an opponent's call kept on show
function overlays.callSeconds(self)
  local longest = 0
  for _, tried in pairs(self.tried) do
    if tried.overlay then longest = math.max(longest, tried.overlay.callSeconds) end
  end
  return longest
end

---@param tried Tried
---@param paths table<string, true>
---@return boolean whether any is one of its files, or may now go by its name
local function isAffected(tried, paths)
  for path in pairs(paths) do
    local kind, name = library.identify(path)
    if kind == "overlay" and strings.folded(name) == strings.folded(tried.name) then return true end
    if tried.sources[path] ~= nil then return true end
  end
  return false
end

---Starts afresh those whose files have been saved, even if they were switched off for a fault.
---@param self Overlays
---@param paths table<string, true>
function overlays.saved(self, paths)
  for _, tried in pairs(tables.copy(self.tried)) do
    if isAffected(tried, paths) and (tried.problem or overlays.isOn(self, tried.name)) then
      overlays.switch(self, tried.name, true)
      local isThere = errors.try(library.named, "overlay", tried.name)
      if isThere then notices.announce(self.ui, "Reloaded " .. tried.name) end
    end
  end
end

return overlays
