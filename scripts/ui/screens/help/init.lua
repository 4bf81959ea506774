-- How to play: the game and its words, and every control.
local keyboard = require("ui.kit.keyboard")
local layout = require("ui.kit.layout")
local navigation = require("ui.kit.navigation")
local rect = require("ui.kit.layout").rect
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

---@class HelpScreen: Screen
local screen = { isOverlay = true }

local RULES = {
  {
    "Score",
    "An end is one round of stones. Then the team closest to the tee, the middle of the rings, scores one "
      .. "for each stone that beats the other’s best. Until then it “lies” that many.",
  },
  {
    "Curl",
    "A stone sets off towards the broom, your aiming mark, and curls as it slows. Aim wide.",
  },
  { "Sweep", "It carries a stone further and keeps it straighter, but the budget is small." },
  {
    "Lines",
    "A stone is out if it touches a side, crosses the back line, or stops short of the red hog line.",
  },
  {
    "Hammer",
    "The last stone of an end. Score, and the other team gets it. To score without it is to steal.",
  },
  {
    "Rings",
    "Together, the house. From the middle: the button, four-foot, eight-foot and twelve-foot.",
  },
  {
    "Shots",
    "A draw stops in the house, a guard stops in front of it, and a takeout hits a stone out.",
  },
}
local CONTROLS = {
  { "", "MOUSE", "KEYS", "PAD" },
  { "Broom", "move", "↑ ↓", "stick" },
  { "Turn", "right-click", "← →", "← →" },
  { "Plan the weight", "wheel", "A  D", "LB  RB" },
  { "Throw, sweep", "hold", "Space", "A" },
  { "Fast-forward", "hold right", "F", "X" },
  { "Coach lines", "", "C", "Y" },
  { "Camera", "", "V", "L3" },
  { "Tune the ice", "", "T", "Back" },
  { "Opponent’s thinking", "", "O", "R3" },
  { "Pause", "", "Esc", "Start" },
  { "Restart", "", "R", "" },
  { "Mute", "", "M", "" },
  { "Full screen", "", "F11", "" },
}
local COLUMNS = { 0, 160, 258, 330 }
local CLOSERS = { back = true, help = true, primary = true, confirm = true, pause = true }

function screen.open(services) return { ui = services.ui } end

---@param self { ui: Ui }
function screen.handle(self, action)
  if action.pressed and CLOSERS[action.name] then navigation.go(self.ui, "back") end
end

---@param canvas Canvas
---@param x number
---@param y number
local function drawRules(canvas, x, y)
  local body = { size = 14, fit = 350 }
  for _, rule in ipairs(RULES) do
    local lines = widgets.wrap(canvas, rule[2], body)
    canvas:text(rule[1], x, y, { size = 14, bold = true, colour = theme.accent })
    widgets.lines(canvas, lines, x + 76, y, body)
    y = y + 20 * #lines + 14
  end
end

---@param ui Ui
---@param x number
---@param y number
local function drawControls(ui, x, y)
  for row, cells in ipairs(CONTROLS) do
    for column, cell in ipairs(cells) do
      local muted = row == 1 or column == 1
      local style = {
        size = row == 1 and 11 or 14,
        bold = row == 1,
        colour = muted and theme.muted or theme.text,
      }
      local text = column == 3 and keyboard.worded(ui.input.keyboard, cell) or cell
      ui.canvas:text(text, x + COLUMNS[column], y + 27 * (row - 1), style)
    end
  end
end

---@param self { ui: Ui }
function screen.draw(self)
  local canvas = self.ui.canvas
  local area = layout.centred(canvas, 940, 600)
  widgets.card(canvas, area)
  widgets.heading(canvas, "How to play", area.x + 40, area.y + 46)
  drawRules(canvas, area.x + 40, area.y + 96)
  drawControls(self.ui, area.x + 520, area.y + 96)
  widgets.button(
    self.ui,
    rect(area.x + 40, area.y + area.h - 72, 140, 40),
    { label = "Got it", action = "back", primary = true }
  )
end

return screen
