-- The charting screen's words and buttons. Those above are about the latest stone, and those below the next.
local buttons = require("ui.kit.buttons")
local carrying = require("ui.game.arrange.carrying")
local commentary = require("text.commentary")
local deck = require("ui.game.hud.deck")
local draft = require("ui.screens.charting.draft")
local grades = require("curling.grades")
local input = require("ui.kit.input")
local places = require("ui.screens.charting.places")
local rect = require("ui.kit.layout").rect
local scoreboard = require("ui.game.hud.scoreboard")
local session = require("ui.screens.charting.session")
local state = require("match.state")
local strings = require("base.strings")
local widgets = require("ui.kit.widgets")

local controls = {}

local CALLS = { "Draw", "Guard", "Raise", "Takeout", "Double", "Peel" }
local SIZE = 13

---@param self Charting
---@return string what can be done about the stones as they lie
local function advice(self)
  local played = draft.current(self.chart)
  local latest = draft.latest(self.chart)
  if not latest then
    if self.placings[1] then return "Drag the placed stones, if they lie elsewhere." end
    return "Put each stone down first, then drag what it moved."
  end
  if not latest.after then return "Not seen. First set the stones as they lie now." end
  local team = #played.stones % 2 == 0 and played.hammer or state.OTHER[played.hammer]
  return ("%s stone %d: drag what it moved, and name it."):format(
    strings.capitalised(team),
    #played.stones
  )
end

---@param self Charting
---@return Said
local function said(self)
  local match = self.match
  local phase = session.phase(self)
  if carrying.isCarrying(self) then return carrying.advice(self) end
  if phase == "over" then
    local note = commentary.earlyFinish(match) or "The chart is saved in Games."
    return { title = { commentary.gameResult(match) }, note = note, team = match.winner }
  end
  if phase == "scoring" then
    return {
      title = { ("The official score of end %d"):format(match.endNumber) },
      note = advice(self),
    }
  end
  local held = self.ui.input
  local title = ("%s where stone %d stops"):format(input.verb(held), match.shotNumber)
  if held.device ~= "mouse" then
    local key = input.label(held, { key = "Space", pad = "X" })
    title = ("%s puts stone %d down"):format(key or "Place", match.shotNumber)
  end
  return { title = { title }, note = advice(self), team = state.thrower(match) }
end

---Along a row, each button has room for its label. Down a column they are square.
---@param ui Ui
---@param area Rect
---@param list Button[]
local function drawLine(ui, area, list)
  local widths = {}
  local spare = area.w + places.GAP
  local stretched = 0
  for i, button in ipairs(list) do
    button.size = button.size or SIZE
    local label = ui.canvas:measure(button.label or "", { size = button.size, bold = true })
    widths[i] = button.primary and 0 or math.max(label + 12, widgets.TARGET)
    spare = spare - widths[i] - places.GAP
    if button.primary then stretched = i end
  end
  local x = area.x
  for i, button in ipairs(list) do
    local place = rect(x, area.y, widths[i], area.h)
    if stretched == 0 then place.w = place.w + spare / #list end
    if stretched == i then place.w = spare end
    x = x + place.w + places.GAP
    if area.h > area.w then
      place = rect(area.x, area.y + (i - 1) * (area.w + places.GAP), area.w, area.w)
    end
    buttons.draw(ui, place, button)
  end
end

---@param self Charting
---@param where ChartPlaces
---@param latest ChartedStone
local function drawNotes(self, where, latest)
  local function chip(field, value, label, note)
    local button = { action = field, value = value, label = label, note = note }
    button.isOn = latest[field] == value
    button.look = not note and "chip" or nil
    return button
  end
  local calls = {}
  local marks = {}
  for i, call in ipairs(CALLS) do
    calls[i] = chip("call", call, call)
  end
  for grade = 0, grades.FULL do
    table.insert(marks, chip("grade", grade, tostring(grade), "of " .. grades.FULL))
  end
  drawLine(self.ui, where.calls, calls)
  drawLine(
    self.ui,
    where.turns,
    { chip("turn", "in", "In", "turn"), chip("turn", "out", "Out", "turn") }
  )
  drawLine(self.ui, where.grades, marks)
end

---@param self Charting
---@param row Rect
local function drawLineScore(self, row)
  scoreboard.drawLine(self.ui.canvas, rect(row.x + 4, row.y, row.w - 8, row.h), self.match)
end

---@param self Charting
---@param where ChartPlaces
local function drawOpening(self, where)
  local list = { { label = "Swap the hammer", action = "swap", look = "chip" } }
  if self.placings[2] then
    table.insert(list, { label = "Power play", action = "placing", look = "chip" })
  end
  drawLine(self.ui, where.calls, list)
  if where.marks then drawLineScore(self, where.marks) end
end

---@param self Charting
---@return Button[] after the one that undoes
local function scoring(self)
  local lead = session.lead(self)
  local label = "Blank end"
  if lead ~= 0 then
    label = ("%d to %s"):format(
      math.abs(lead),
      self.match.players[lead > 0 and "red" or "yellow"].name
    )
  end
  -- Red is at the left of the scoreboard.
  return {
    { icon = "left", action = "adjust", value = 1 },
    { label = label, action = "onward", primary = true, size = 16 },
    { icon = "right", action = "adjust", value = -1 },
  }
end

---@param self Charting
---@return Button[]
local function onward(self)
  local phase = session.phase(self)
  if phase == "scoring" then return scoring(self) end
  if phase == "over" then
    return { { label = "Review the game", action = "onward", primary = true, size = 16 } }
  end
  local list = {
    { label = "Not seen", action = "unseen" },
    { label = "Out of play", action = "gone" },
    { label = "Score", action = "score" },
  }
  if self.ui.input.device ~= "mouse" then
    table.insert(list, { label = "Place", action = "onward" })
  end
  return list
end

---@param self Charting
---@param where ChartPlaces
function controls.draw(self, where)
  local canvas = self.ui.canvas
  local latest = draft.latest(self.chart)
  canvas:hotspot(where.deck, "nothing")
  deck.drawWords(canvas, said(self), rect(where.deck.x, where.deck.y - 5, where.deck.w, 0))
  if session.phase(self) == "over" then
    drawLineScore(self, where.calls)
  elseif latest then
    drawNotes(self, where, latest)
  else
    drawOpening(self, where)
  end
  local undo = { label = "Undo", action = "undo", disabled = not session.canUndo(self) }
  drawLine(self.ui, where.buttons, { undo, table.unpack(onward(self)) })
end

return controls
