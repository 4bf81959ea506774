-- How to play: the game and its words, and every control.
local buttons = require("ui.kit.buttons")
local focus = require("ui.kit.focus")
local keyboard = require("ui.kit.keyboard")
local layout = require("ui.kit.layout")
local navigation = require("ui.kit.navigation")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

---@class HelpScreen: Screen
local screen = { isDialog = true }

local RULES = {
  {
    "Score",
    "An end is one round of stones. Then the team closest to the tee, the middle of the rings, scores one "
      .. "for each stone that beats the other’s best. Until then it “lies” that many.",
  },
  {
    "Curl",
    "A stone sets off towards the broom, and curls as it slows: right for a right-hander’s in-turn, and "
      .. "left for the out-turn. One thrown narrow is inside the broom, and one thrown wide outside it.",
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
  {
    "Weight",
    "Guard, top, tee and back say where a stone would stop. Hack to peel are ever harder hits.",
  },
  {
    "Grades",
    "Your broom and the weight you plan are your call. Each stone gets 0 to 4 for how well it made its call.",
  },
}
local CONTROLS = {
  { "", "MOUSE", "KEYS", "PAD" },
  { "Broom", "move", "← →", "stick" },
  { "Turn", "right-click", "Q  E", "← →" },
  { "Plan the weight", "wheel", "↑ ↓", "LB  RB" },
  { "A named weight", "click it", "1 to 9", "LT  RT" },
  { "Take the skip’s call", "click it", "Enter", "X" },
  { "Throw, sweep", "hold", "Space", "A" },
  { "Fast-forward", "hold right", "F", "X" },
  { "Behind, or above", "", "V", "L3" },
  { "Zoom, from above", "", "Z", "" },
  { "Coach lines", "", "C", "Y" },
  { "Tune the ice", "", "T", "Back" },
  { "Opponent’s thinking", "", "O", "R3" },
  { "Share", "", "I", "" },
  { "Pause", "", "Esc", "Start" },
  { "Restart, mute", "", "R, M", "" },
  { "Full screen", "", "F11", "" },
}
local TOUCH_CONTROLS = {
  { "", "TOUCH" },
  { "Broom", "touch or drag on the ice" },
  { "Turn", "tap In or Out" },
  { "Plan the weight", "tap its name, or drag the bar" },
  { "Take the skip’s call", "tap it" },
  { "Throw", "hold Throw, and let go" },
  { "Sweep", "hold Sweep, or the ice" },
  { "Fast-forward", "hold Faster" },
}
local SIDEWAYS =
  "From above in a wide window, ↑ ↓ move the broom, ← → set the turn, and A D the weight."
local COLUMNS = { 0, 0.42, 0.67, 0.85 }
local CLOSERS = { back = true, help = true, primary = true, confirm = true, pause = true }

---@alias Help { ui: Ui, scroll: Scroll }

function screen.open(services) return { ui = services.ui, scroll = scroll.new() } end

---@param self Help
function screen.handle(self, action)
  local way = action.down and focus.WAYS[action.name]
  if way then scroll.move(self.scroll, 120 * way.y) end
  if scroll.handle(self.ui, self.scroll, action) then return end
  if action.pressed and CLOSERS[action.name] then navigation.go(self.ui, "back") end
end

---@param canvas Canvas
---@param area Rect
---@return number how far down it got
local function drawRules(canvas, area)
  local body, y = { size = 14, fit = area.w - 70 }, area.y
  for _, rule in ipairs(RULES) do
    local lines = widgets.wrap(canvas, rule[2], body)
    canvas:text(rule[1], area.x, y, { size = 14, bold = true, colour = theme.accent })
    widgets.lines(canvas, lines, area.x + 70, y, body)
    y = y + 20 * #lines + 12
  end
  return y
end

---@param ui Ui
---@param area Rect
---@return number how far down it got
local function drawControls(ui, area)
  local rows = ui.input.isTouch and TOUCH_CONTROLS or CONTROLS
  for row, cells in ipairs(rows) do
    for column, cell in ipairs(cells) do
      local style = { size = row == 1 and 11 or 14, bold = row == 1 }
      if row == 1 or column == 1 then style.colour = theme.muted end
      local text = column == 3 and keyboard.worded(ui.input.keyboard, cell) or cell
      ui.canvas:text(text, area.x + COLUMNS[column] * area.w, area.y + 26 * (row - 1), style)
    end
  end
  local foot = rect(area.x, area.y + 26 * #rows + 4, area.w, 0)
  if ui.input.isTouch then return foot.y end
  widgets.paragraph(ui.canvas, keyboard.worded(ui.input.keyboard, SIDEWAYS), foot, 13)
  return foot.y + 40
end

---@param self Help
function screen.draw(self)
  local canvas = self.ui.canvas
  local area = canvas.isTall and layout.centred(canvas, 480, 1200)
    or layout.centred(canvas, 940, 700)
  local inset = canvas.isTall and 20 or 40
  local x, width = area.x + inset, area.w - 2 * inset
  widgets.card(canvas, area)
  widgets.heading(canvas, "How to play", x, area.y + 46)
  scroll.draw(canvas, self.scroll, rect(area.x, area.y + 76, area.w, area.h - 152), function(top)
    local rules = drawRules(canvas, rect(x, top + 14, canvas.isTall and width or 462, 0))
    local controls = canvas.isTall and rect(x, rules + 12, width, 0)
      or rect(x + 480, top + 14, 380, 0)
    return math.max(rules, drawControls(self.ui, controls))
  end)
  local close = { label = "Got it", action = "back", primary = true }
  buttons.draw(self.ui, rect(x, area.y + area.h - 64, 140, 40), close)
end

return screen
