-- The player's preferences.
local dialog = require("ui.kit.dialog")
local navigation = require("ui.kit.navigation")
local switches = require("ui.switches")
local tables = require("base.tables")

---@type [string, string, string[], table<string, string>, string?][] a name, a label, values, their names, a note
local CHOICES = {
  {
    "view",
    "View",
    { "behind", "above" },
    { behind = "Behind the stone", above = "From above" },
    "In a game, the View button goes between them.",
  },
  { "units", "Lengths", { "metres", "feet" }, { metres = "Metres", feet = "Feet and inches" } },
  {
    "hand",
    "You throw",
    { "right", "left" },
    { right = "Right-handed", left = "Left-handed" },
    "A right-hander’s in-turn curls to the right, and a left-hander’s to the left.",
  },
  {
    "help",
    "Skip’s help",
    { "fading", "always", "never" },
    { fading = "Fades as you learn", always = "Always", never = "Never" },
    "A skip calls a shot for you, and shows where the broom goes.",
  },
}

---@param self Dialog
---@return MenuItem[]
local function items(self)
  local chosen, list = self.settings, {}
  for i, choice in ipairs(CHOICES) do
    local name, label, values, names, note = choice[1], choice[2], choice[3], choice[4], choice[5]
    local function act(step) chosen[name] = tables.cycle(values, chosen[name], step) end
    list[i] =
      { label = label, value = names[chosen[name]] or "The game’s own", note = note, act = act }
  end
  local fullScreen = switches.item(chosen, "Full screen", "fullScreen", "On", "Off")
  function fullScreen.act() switches.toggleFullScreen(self.ui, chosen) end
  table.insert(list, switches.weightItem(chosen))
  table.insert(list, switches.item(chosen, "Sound", "muted", "Off", "On"))
  table.insert(list, fullScreen)
  table.insert(list, { label = "Overlays", act = navigation.to(self.ui, "overlays") })
  table.insert(list, { label = "Done", act = navigation.to(self.ui, "back") })
  return list
end

return dialog.screen("Settings", items)
