-- The player's preferences, and the menu rows that change them.
local settings = {}

---@class Settings
---@field coach boolean
---@field thinking boolean
---@field muted boolean
---@field directWeight boolean
---@field camera? "fixed"|"framing" the mode's, until the player switches it

---@return Settings
function settings.defaults()
  return { coach = true, thinking = false, muted = false, directWeight = false }
end

---@param app App
---@param label string
---@param name string
---@param whenTrue string
---@param whenFalse string
---@return MenuItem
function settings.switchItem(app, label, name, whenTrue, whenFalse)
  return {
    label = label,
    value = app.settings[name] and whenTrue or whenFalse,
    act = function() app.settings[name] = not app.settings[name] end,
  }
end

---@param app App
---@return MenuItem
function settings.weightItem(app)
  local item = settings.switchItem(app, "Weight", "directWeight", "Set directly", "Timed")
  item.note = app.settings.directWeight
      and "No timing. You throw with the same small error as an opponent."
    or "Stop the moving marker where the stone should stop."
  return item
end

return settings
