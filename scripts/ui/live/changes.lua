-- Decides what a saved file means: new code, new ice, new rules or a new opponent.
local files = require("base.files")
local library = require("store.library")
local modes = require("store.modes")
local opponents = require("ui.game.mods")
local problems = require("ui.kit.notices")
local scripts = require("ui.live.scripts")
local tuning = require("ui.tuning")
local watch = require("ui.live.watch")

local changes = {}

changes.LOOK_EVERY = 0.15

local THEME, AI = files.home .. "/assets/theme.lua", files.home .. "/ai"

---@param app App
---@return table<string, true>
local function filesInUse(app)
  local paths = { [THEME] = true }
  if not app.game or app.replay then return paths end
  paths[app.game.match.iceFile.path], paths[app.game.match.modeFile.path] = true, true
  for _, seat in pairs(app.seats) do
    for path in pairs(opponents.files(seat)) do
      paths[path] = true
    end
  end
  return paths
end

---@param changed table<string, true>
---@param test fun(path: string): boolean?
---@return boolean
local function any(changed, test)
  for path in pairs(changed) do
    if test(path) then return true end
  end
  return false
end

---@param folder string
---@return fun(path: string): boolean
local function within(folder)
  return function(path) return path:sub(1, #folder + 1) == folder .. "/" end
end

---@param app App
local function rereadMode(app)
  local match = app.game.match
  local ok, mode = pcall(modes.read, match.modeFile.path)
  if not ok then return problems.report(app, "mode", mode) end
  if mode.ends ~= match.mode.ends then match.ends = mode.ends end
  if mode.camera ~= match.mode.camera then app.settings.camera = mode.camera end
  match.mode = mode
  problems.clear(app, "mode")
  problems.announce(app, "Reloaded the mode")
end

---@param app App
---@return table? loop the new ui.loop
local function reloadCode(app)
  local ok, loop = pcall(scripts.reload, "ui.loop")
  if not ok then return problems.report(app, "code", loop) end
  problems.clear(app, "code")
  problems.announce(app, "Reloaded the scripts")
  return loop
end

---@param app App
---@param changed table<string, true>
---@param newCode boolean
local function reloadOpponents(app, changed, newCode)
  for _, seat in pairs(app.seats) do
    local own = opponents.files(seat)
    if
      newCode or any(changed, function(path) return own[path] or within(AI .. "/lib")(path) end)
    then
      opponents.reload(app, seat)
    end
  end
end

---@param app App
---@return table? loop the new ui.loop, if the scripts changed and loaded
function changes.apply(app)
  if app.watch and app.clock < app.watch.due then return nil end
  local seen, changed = watch.look(app.watch and app.watch.seen, {
    scripts.FOLDER,
    AI,
    library.userFolder("opponent"),
    library.userFolder("ice"),
    library.userFolder("mode"),
  }, filesInUse(app))
  app.watch = { seen = seen, due = app.clock + changes.LOOK_EVERY * 0.9 }
  if not next(changed) then return nil end

  app.stale = true
  local match, newScripts =
    app.game and not app.replay and app.game.match, any(changed, within(scripts.FOLDER))
  local loop = (newScripts or changed[THEME]) and reloadCode(app) or nil
  if match and changed[match.iceFile.path] then tuning.fileChanged(app) end
  if match and changed[match.modeFile.path] then rereadMode(app) end
  reloadOpponents(app, changed, newScripts and loop ~= nil)
  return loop
end

return changes
