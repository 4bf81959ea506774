-- Looks for saved files. It reloads the scripts, and tells each open screen of the rest.
local errors = require("base.errors")
local files = require("base.files")
local library = require("base.library")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local overlays = require("ui.overlays")
local platform = require("base.platform")
local scripts = require("ui.live.scripts")
local watch = require("ui.live.watch")

local changes = {}

changes.LOOK_EVERY = 0.15

local THEME = files.home .. "/assets/theme.lua"

---@param app App
---@return table<string, true> changed
local function look(app)
  -- There may be thousands of opponents. Their folder changes when one comes or goes.
  local inUse = { [library.userFolder("opponent")] = true, [library.userFolder("team")] = true }
  local clock = app.ui.clock
  local function use(path)
    -- In a page nothing can change the game's own files.
    if not (platform.page and path:find(files.home .. "/", 1, true) == 1) then
      inUse[path] = true
    end
  end
  use(THEME)
  for _, screen in ipairs(app.ui.screens) do
    local filesOf = navigation.modules[screen.name].files
    for path in pairs(filesOf and errors.try(filesOf, screen.state) or {}) do
      use(path)
    end
  end
  if app.watch and not watch.glance(app.watch, inUse, clock) then return {} end
  local folders = platform.page and {} or { scripts.FOLDER, files.home .. "/ai" }
  for _, kind in ipairs({ "ice", "mode", "level", "rules", "overlay" }) do
    table.insert(folders, library.userFolder(kind))
  end
  local changed
  app.watch, changed = watch.look(app.watch, folders, inUse, clock)
  return changed
end

---@param app App
---@return Version? the new ui.loop, if the scripts changed and loaded
function changes.apply(app)
  local ui, changed, newer = app.ui, look(app), nil
  if not next(changed) then return nil end
  -- Any save may be what mends a broken screen.
  if app.broken then notices.clear(ui, "code") end
  app.broken, app.handling, ui.stale = false, nil, true
  local isNewCode = watch.anyWithin(changed, scripts.FOLDER)
  if isNewCode or changed[THEME] then
    local problem
    newer, problem = errors.try(scripts.reload, "ui.loop")
    if problem then
      notices.report(ui, "code", problem)
    else
      notices.clear(ui, "code", "Reloaded the scripts")
    end
  end
  overlays.saved(ui.overlays, changed)
  for _, screen in ipairs(ui.screens) do
    local saved = navigation.modules[screen.name].saved
    if saved then saved(screen.state, changed, isNewCode and newer ~= nil) end
  end
  return newer
end

return changes
