-- A column of choices that works with keys, a pad or the mouse.
local buttons = require("ui.kit.buttons")
local errors = require("base.errors")
local files = require("base.files")
local icons = require("ui.kit.icons")
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local scroll = require("ui.kit.scroll")
local sound = require("ui.kit.sound")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local menu = {}

menu.ROW = widgets.TARGET + 4

local HEADING_HEIGHT, NOTE_HEIGHT, SHORT_NOTE_HEIGHT = 60, 64, 46

---Items are made afresh for each frame and each action, so none outlives a reload.
---@class MenuItem
---@field label string
---@field value? string a setting's present value
---@field team? hogline.Team
---@field aside? string shown faintly at the right
---@field note? string
---@field isBeside? boolean it shares a row with the item before it
---@field act fun(step: integer) `step` is 1 or -1 for a setting

local STEPS = { up = -1, down = 1, left = -1, right = 1 }

---@param holder { problem?: string } is told why, if the work cannot be done
---@param work function
---@param ... unknown
---@return fun() act
function menu.attempt(holder, work, ...)
  local arguments = table.pack(...)
  return function()
    local _, problem = errors.try(work, table.unpack(arguments, 1, arguments.n))
    holder.problem = problem and files.readable(problem)
  end
end

---Adds items two to a row, leaving out any that is false.
---@param items MenuItem[]
---@param ... MenuItem|false|nil
function menu.addPairs(items, ...)
  local isBeside = false
  for i = 1, select("#", ...) do
    local item = select(i, ...)
    if item then
      table.insert(items, tables.copy(item, { isBeside = isBeside }))
      isBeside = not isBeside
    end
  end
end

---@param items MenuItem[]
---@return integer[][] the items in each row
function menu.rows(items)
  local rows = {}
  for i, item in ipairs(items) do
    if not item.isBeside then rows[#rows + 1] = {} end
    table.insert(rows[#rows], i)
  end
  return rows
end

---@param items MenuItem[]
---@param selected integer
---@param way string
---@return integer
local function neighbour(items, selected, way)
  local rows = menu.rows(items)
  for number, row in ipairs(rows) do
    local column = selected - row[1] + 1
    if row[column] and (way == "left" or way == "right") then
      return row[column + STEPS[way]] or selected
    end
    local to = rows[(number - 1 + STEPS[way]) % #rows + 1]
    if row[column] then return to[column] or to[1] end
  end
  return 1
end

---@param ui Ui
---@param self { selected: integer, menuScroll?: Scroll }
---@param items MenuItem[]
---@param action Action
function menu.handle(ui, self, items, action)
  if self.menuScroll and scroll.handle(ui, self.menuScroll, action) then return end
  local name, before = action.name, self.selected
  if name == "point" and action.over == "menu" then self.selected = math.abs(action.value) end
  if action.down and STEPS[name] then self.selected = neighbour(items, self.selected, name) end
  if self.selected ~= before then sound.tick(ui) end
  if not action.down then return end

  local item = items[name == "menu" and math.abs(action.value) or self.selected]
  if not item then return end
  local chooses = action.device ~= "mouse" and (name == "primary" or name == "confirm")
  if name == "menu" then
    item.act(action.value > 0 and 1 or -1)
  elseif chooses and action.pressed then
    item.act(1)
  elseif (name == "left" or name == "right") and item.value then
    item.act(STEPS[name])
  end
end

---@param row Rect
---@return number
local function valueWidth(row) return math.min(200, row.w - 140) end

---@param canvas Canvas
---@param item MenuItem
---@param row Rect
---@param selected boolean
local function drawSetting(canvas, item, row, selected)
  local y, left, right = row.y + row.h / 2, row.x + row.w - valueWidth(row), row.x + row.w - 18
  local arrows = selected and theme.accent or theme.muted
  if item.team then widgets.teamMark(canvas, item.team, row.x + 23, y, 6.5) end
  local ink, value =
    selected and theme.text or theme.muted,
    { size = 15, bold = true, align = "centre", fit = right - left - 24 }
  local x = row.x + (item.team and 38 or 16)
  canvas:text(item.label, x, y, { size = 15, colour = ink, fit = left - x - 6 })
  widgets.fitted(canvas, item.value, (left + right) / 2, y, value)
  icons.draw(canvas, "left", { x = left, y = y }, arrows)
  icons.draw(canvas, "right", { x = right, y = y }, arrows)
end

---@param canvas Canvas
---@param item MenuItem
---@param row Rect
---@param selected boolean
---@param isCentred? boolean
local function drawCommand(canvas, item, row, selected, isCentred)
  local y = row.y + row.h / 2
  local ink = selected and theme.background or nil
  if isCentred then
    local style = { size = 16, bold = true, colour = ink, align = "centre", fit = row.w - 12 }
    return widgets.fitted(canvas, item.label, row.x + row.w / 2, y, style)
  end
  local aside = { size = 13, align = "right", colour = ink or theme.muted, fit = row.w - 140 }
  local room = row.w - canvas:text(item.aside or "", row.x + row.w - 16, y, aside) - 32
  local label = { size = 16, bold = true, colour = ink or nil, fit = room }
  widgets.fitted(canvas, item.label, row.x + 16, y, label)
end

---@param canvas Canvas
---@param self { selected: integer }
---@param items MenuItem[]
---@param area Rect whose height is not used
---@param isCentred? boolean
---@return Rect? the row that is selected
function menu.draw(canvas, self, items, area, isCentred)
  local height = menu.ROW
  local chosen = nil
  for number, places in ipairs(menu.rows(items)) do
    local whole = rect(area.x, area.y + (number - 1) * height, area.w, height - 4)
    for column, i in ipairs(places) do
      local item, row, selected =
        items[i], layout.column(whole, column, #places, 6), i == self.selected
      if selected then chosen = row end
      local fill = selected and not item.value and theme.accent or theme.raised
      canvas:box(row, 12, fill, (selected or isCentred) and 1 or 0.4)
      canvas:hotspot(row, "menu", i)
      if item.value then
        drawSetting(canvas, item, row, selected)
        canvas:hotspot(rect(row.x + row.w - valueWidth(row) - 20, row.y, 50, row.h), "menu", -i)
      else
        drawCommand(canvas, item, row, selected, isCentred)
      end
    end
  end
  return chosen
end

---A menu on a card of its own, in the middle of the window, with the note of the item that is selected.
---It scrolls if the window is too short for it.
---@param ui Ui
---@param self { selected: integer, menuScroll?: Scroll, placed?: { y: number, within: number } }
---@param items MenuItem[]
---@param title string
---@param width? number
---@return Rect card
function menu.drawCard(ui, self, items, title, width)
  local canvas = ui.canvas
  local height = #menu.rows(items) * menu.ROW
  local isShort = canvas.h < 480 and not canvas.isTall
  local foot = 8
  for _, item in ipairs(items) do
    if item.note then foot = isShort and SHORT_NOTE_HEIGHT or NOTE_HEIGHT end
  end
  local area =
    layout.centred(canvas, width or isShort and 560 or 440, HEADING_HEIGHT + height + foot)
  -- A row that comes or goes must not move the others under a finger.
  if self.placed and self.placed.within == canvas.h then
    area.y = math.min(self.placed.y, canvas.h - area.h - 8)
  end
  self.placed = { y = area.y, within = canvas.h }
  local list = rect(area.x, area.y + HEADING_HEIGHT, area.w, area.h - HEADING_HEIGHT - foot)
  widgets.card(canvas, area)
  buttons.heading(ui, title, area)
  self.menuScroll = self.menuScroll or scroll.new()
  scroll.draw(canvas, self.menuScroll, list, function(top)
    local row = menu.draw(canvas, self, items, rect(area.x + 12, top, area.w - 24, 0))
    if row and ui.input.device ~= "mouse" then
      scroll.reveal(self.menuScroll, self.selected, row)
    end
    return top + height
  end)
  local note = rect(area.x + 20, list.y + list.h + 14, area.w - 40, 0)
  widgets.paragraph(canvas, (items[self.selected] or {}).note or "", note, 13)
  return area
end

return menu
