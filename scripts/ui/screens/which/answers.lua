-- The deck of "Which shot?": the answer, a card for each call, and the buttons.
local buttons = require("ui.kit.buttons")
local cards = require("ui.screens.which.cards")
local compared = require("text.compared")
local deck = require("ui.game.hud.deck")
local estimates = require("analysis.estimates")
local narration = require("ui.screens.replay.narration")
local question = require("ui.screens.which.question")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local widgets = require("ui.kit.widgets")

local answers = {}

local MARGIN, GAP, WORDS, TURNING = 12, 6, 80, 22
local CARD, CHOSEN, BUTTON = 132, 52, 48
-- Of a tall window.
local SHARE = 0.58

---Wording a call means throwing it, so it is done only when there is something new to say.
---@type table<Comparison, { learnt: integer, dialect: string, said: Said, told: table<Compared, ToldEstimate> }>
local worded = setmetatable({}, { __mode = "k" })

---@param self Which
---@return Said
---@return table<Compared, ToldEstimate>
local function wordsOf(self)
  local asked = self.asked
  local dialect = ("%s %s"):format(self.settings.units, self.settings.hand)
  local known = worded[asked]
  if not (known and known.learnt == asked.learnt and known.dialect == dialect) then
    local finding = estimates.finding(asked)
    local answer, doubt = compared.verdict(asked, finding)
    known =
      { learnt = asked.learnt, dialect = dialect, said = { title = { answer }, note = doubt } }
    known.told = {}
    for _, estimate in ipairs(finding.ranked) do
      known.told[estimate.call] = compared.tell(asked, estimate, self.settings)
    end
    worded[asked] = known
  end
  return known.said, known.told
end

---It allows for every card's lines before they are known, so that the ice holds still.
---@param self Which
---@return number
function answers.height(self)
  local canvas = self.ui.canvas
  local wanted = WORDS + TURNING + CARD * #self.asked.calls + CHOSEN + BUTTON + MARGIN
  return math.min(wanted, canvas.isTall and SHARE * canvas.h // 1 or canvas.h)
end

---@param self Which
---@param row Rect
local function drawButtons(self, row)
  local list = {
    { label = "Add a call", action = "add", disabled = not question.hasRoom(self) },
    { label = "Their reply", action = "reply", disabled = not self.chosen.after },
  }
  if self.earlier[1] then
    table.insert(list, { label = "Go back", action = "back" })
  elseif self.replay and self.replay.swings[1] then
    table.insert(
      list,
      { label = "Next", note = "turning point", action = "onward", primary = true }
    )
  else
    list[1].primary = #self.asked.calls == 1
  end
  for _, button in ipairs(list) do
    button.size = 14
  end
  buttons.row(self.ui, row, list)
end

---@param self Which
---@param area Rect
---@param told table<Compared, ToldEstimate>
local function drawCards(self, area, told)
  local canvas = self.ui.canvas
  local width = area.w - 2 * MARGIN
  local shown = {}
  local height = -GAP
  for place, call in ipairs(self.asked.calls) do
    local isChosen = call == self.chosen
    shown[place] = { place = place, told = told[call], isWhole = isChosen, isChosen = isChosen }
    height = height + cards.height(canvas, shown[place], width) + GAP
  end
  local chosenRow
  scroll.draw(canvas, self.scroll, area, function(top)
    for place, card in ipairs(shown) do
      card.isBrief = height > area.h and not card.isChosen
      local row = rect(area.x + MARGIN, top, width, cards.height(canvas, card, width))
      cards.draw(canvas, self.asked.match, card, row)
      canvas:hotspot(row, "card", self.asked.calls[place])
      if card.isChosen then chosenRow = row end
      top = top + row.h + GAP
    end
    return top - GAP
  end)
  scroll.reveal(self.scroll, ("%d %d"):format(self.chosen.number, chosenRow.h), chosenRow)
end

---@param self Which
---@param places Areas
function answers.draw(self, places)
  local canvas = self.ui.canvas
  local area = places.deck
  local said, told = wordsOf(self)
  local foot = rect(area.x + MARGIN, area.y + area.h - MARGIN - BUTTON, area.w - 2 * MARGIN, BUTTON)
  local top = area.y
  deck.drawPlate(canvas, places)
  if self.replay and not self.earlier[1] then
    local style = { size = 13, fit = area.w - 32 }
    widgets.phrase(canvas, narration.turning(self.replay), area.x + 16, top + 18, style)
    top = top + TURNING
  end
  deck.drawWords(canvas, said, rect(area.x, top, area.w, WORDS))
  drawCards(self, rect(area.x, top + WORDS, area.w, foot.y - GAP - top - WORDS), told)
  drawButtons(self, foot)
end

return answers
