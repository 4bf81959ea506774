-- A compared call as a card, and the calls on the ice.
local compared = require("text.compared")
local rect = require("ui.kit.layout").rect
local state = require("match.state")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local cards = {}

local PAD, HEAD, LINE, BAR, FIGURE = 12, 34, 17, 22, 72

---@param place integer among the calls
---@return integer
local function colourAt(place) return theme["call" .. string.char(("A"):byte() + place - 1)] end

---@param asked Comparison
---@param chosen? Compared whose throws, and the reply to it, are shown too
---@return Scene
function cards.scene(asked, chosen)
  local match = asked.match
  local scene = { length = match.knobs.length, stones = match.stones, lie = match.verdict.lie }
  scene.calls = {}
  for place, call in ipairs(asked.calls) do
    local shown =
      { try = call.perfect, colour = colourAt(place), letter = compared.letter(asked, call) }
    if call.perfect then table.insert(scene.calls, shown) end
    if call == chosen and call.perfect then
      shown.isChosen = true
      scene.stops = (call.rehearsed or call.glance).stops
    end
  end
  return scene
end

---@param canvas Canvas
---@param match Match
---@param finishes Finish[]
---@param row Rect
local function drawFinishes(canvas, match, finishes, row)
  local team = state.thrower(match)
  local x = row.x
  for _, finish in ipairs(finishes) do
    local width = finish.share * (row.w + 2)
    local colour = finish.points == 0 and theme.muted
      or theme[finish.points > 0 and team or state.OTHER[team]]
    -- Where a team has two parts of the bar, its lesser score is paler.
    if finish.label == "One" or finish.label == "Force" then
      colour = widgets.blend(colour, 0xFFFFFF, 0.45)
    end
    local style = { size = 12, bold = true, colour = theme.background, align = "centre" }
    local figure = ("%.0f%%"):format(100 * finish.share)
    if width > 3 then
      canvas:box(rect(x, row.y, width - 2, row.h), math.min(5, width / 2 - 1), colour)
    end
    for _, text in ipairs({ finish.label .. " " .. figure, figure }) do
      if canvas:measure(text, style) < width - 6 then
        canvas:text(text, x + width / 2 - 1, row.y + row.h / 2, style)
        break
      end
    end
    x = x + width
  end
end

---@param canvas Canvas
---@param told ToldEstimate
---@param width number
---@param isWhole boolean
---@return string[]
local function linesOf(canvas, told, width, isWhole)
  local lines = {}
  local function add(text, room)
    for _, line in ipairs(widgets.wrap(canvas, text, { size = 12, fit = room })) do
      table.insert(lines, line)
    end
  end
  add(told.whose, width - FIGURE + 8)
  add(told.how .. ".", width)
  add(told.made .. ".", width)
  if isWhole and told.miss then add(("Usual miss: %s."):format(told.miss), width) end
  if isWhole and told.reply then add(("Their best reply: %s."):format(told.reply), width) end
  return lines
end

---@class ShownCard
---@field place integer
---@field told? ToldEstimate once the call has been weighed
---@field isWhole boolean it has the usual miss and the reply too
---@field isBrief? boolean it has only the name and the chance
---@field isChosen? boolean

---@param canvas Canvas
---@param card ShownCard
---@param width number
---@return number
function cards.height(canvas, card, width)
  local told = card.told
  if not told or card.isBrief then return widgets.TARGET end
  local lines = linesOf(canvas, told, width - 2 * PAD, card.isWhole)
  return HEAD + LINE * #lines + (told.finishes and BAR + 8 or 0) + PAD - 2
end

---@param canvas Canvas
---@param match Match
---@param card ShownCard
---@param area Rect
function cards.draw(canvas, match, card, area)
  local told = card.told
  local colour = colourAt(card.place)
  local left = area.x + PAD
  local right = area.x + area.w - PAD
  local y = area.y + 21
  if card.isChosen then canvas:box(area, 13, colour) end
  canvas:box(rect(area.x + 1.5, area.y + 1.5, area.w - 3, area.h - 3), 12, theme.panel)
  canvas:disc(left + 10, y, 11, colour)
  widgets.label(canvas, string.char(("A"):byte() + card.place - 1), left + 10, y, 13, 0xFFFFFF)
  if not told then
    widgets.note(canvas, "Thinking…", left + 28, y, 14)
    return
  end
  widgets.fitted(
    canvas,
    told.name,
    left + 28,
    y,
    { size = 15, bold = true, fit = right - left - 84 }
  )
  if told.finishes then widgets.heading(canvas, told.win, right, y, 20, "right") end
  if card.isBrief then return end
  local style = { size = 12, colour = theme.muted, fit = right - left }
  for i, line in ipairs(linesOf(canvas, told, right - left, card.isWhole)) do
    canvas:text(line, left, area.y + HEAD + (i - 0.5) * LINE, style)
  end
  if not told.finishes then return end
  widgets.note(canvas, "to win, " .. told.margin, right, area.y + HEAD + LINE / 2, 12, "right")
  drawFinishes(
    canvas,
    match,
    told.finishes,
    rect(left, area.y + area.h - PAD - BAR + 2, right - left, BAR)
  )
end

return cards
