-- The menu rows that change the settings.
local switches = {}

---@param ui Ui
---@param chosen Settings
function switches.toggleFullScreen(ui, chosen)
  chosen.fullScreen = not chosen.fullScreen
  ui.window:toggleFullscreen()
end

---@param chosen Settings
---@param label string
---@param name string
---@param whenTrue string
---@param whenFalse string
---@return MenuItem
function switches.item(chosen, label, name, whenTrue, whenFalse)
  local function act() chosen[name] = not chosen[name] end
  return { label = label, value = chosen[name] and whenTrue or whenFalse, act = act }
end

---@param chosen Settings
---@return MenuItem
function switches.weightItem(chosen)
  local item = switches.item(chosen, "Weight", "directWeight", "Set directly", "Timed")
  item.note = chosen.directWeight
      and "No timing. You throw with the same small error as an opponent."
    or "Stop the moving marker where the stone should stop."
  return item
end

return switches
