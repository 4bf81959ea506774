-- The menu rows that change the settings.
local tables = require("base.tables")

local switches = {}

-- By the setting's name. Each value has its name and any note, and one that is false is left to the game.
---@type table<string, { label: string, [integer]: [string|boolean, string, string?] }>
local CHOICES = {
  delivery = {
    label = "Throw",
    { false, "Automatic", "A stroke in most games, and a timed bar for the keys or a gamepad." },
    {
      "stroke",
      "Stroke",
      "Push the stone with a finger, the mouse or a stick. The miss is yours.",
    },
    { "timed", "Timed bar", "Stop the moving marker where the stone should stop." },
    { "direct", "Set directly", "No timing. You throw with the same small error as an opponent." },
  },
  calling = {
    label = "Call with",
    { false, "Automatic", "The stone if you throw with a stroke, and otherwise the broom." },
    { "stone", "The stone", "Put a stone where you want it. The broom and the weight follow." },
    { "broom", "The broom", "Place the broom and set the weight yourself." },
  },
  view = {
    label = "View",
    { false, "Automatic" },
    { "behind", "Behind the stone" },
    { "above", "From above" },
  },
  units = { label = "Lengths", { "metres", "Metres" }, { "feet", "Feet and inches" } },
  hand = {
    label = "You throw",
    { "right", "Right-handed", "Your in-turn curls to the right." },
    { "left", "Left-handed", "Your in-turn curls to the left." },
  },
  help = {
    label = "Skip’s help",
    {
      "fading",
      "Fades as you learn",
      "A skip calls your first shots, and your first strokes are forgiven a little.",
    },
    { "always", "Always", "A skip suggests every shot." },
    { "never", "Never" },
  },
  muted = { label = "Sound", { false, "On" }, { true, "Off" } },
  calm = {
    label = "Motion",
    { false, "Full", "Unless your device asks for less." },
    { true, "Reduced", "No shaking, confetti or buzzing, and the camera cuts instead of flying." },
  },
  fullScreen = { label = "Full screen", { false, "Off" }, { true, "On" } },
}

---@param ui Ui
---@param chosen Settings
function switches.toggleFullScreen(ui, chosen)
  chosen.fullScreen = not chosen.fullScreen
  ui.window:toggleFullscreen()
end

---@param chosen Settings
---@param name string
---@return MenuItem
function switches.item(chosen, name)
  local choices = CHOICES[name]
  local current = choices[1]
  for i = 2, #choices do
    if choices[i][1] == chosen[name] then current = choices[i] end
  end
  local isSwitch = choices[2][1] == true
  local function act(step)
    chosen[name] = tables.cycle(choices, current, step)[1]
    if not isSwitch and not chosen[name] then chosen[name] = nil end
  end
  return { label = choices.label, value = current[2], note = current[3], act = act }
end

return switches
