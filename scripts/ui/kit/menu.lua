-- A column of choices that works with keys, a pad or the mouse.
local errors = require("base.errors")
local files = require("base.files")
local layout = require("ui.kit.layout")
local rect = require("ui.kit.layout").rect
local sound = require("ui.kit.sound")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local menu = {}

menu.ROW = 44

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
---@param self { selected: integer }
---@param items MenuItem[]
---@param action Action
function menu.handle(ui, self, items, action)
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

---@param canvas Canvas
---@param x number
---@param y number
---@param direction integer
---@param colour integer
local function chevron(canvas, x, y, direction, colour)
  canvas:line({ x - 3 * direction, y - 6, x + 3 * direction, y + 0.7 }, 2, colour)
  canvas:line({ x - 3 * direction, y + 6, x + 3 * direction, y - 0.7 }, 2, colour)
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
  local arrows = selected and theme.accent or theme.highlight
  if item.team then widgets.teamMark(canvas, item.team, row.x + 23, y, 6.5) end
  local ink, value =
    selected and theme.text or theme.muted,
    { size = 15, bold = true, align = "centre", fit = right - left - 24 }
  local x = row.x + (item.team and 38 or 16)
  canvas:text(item.label, x, y, { size = 15, colour = ink, fit = left - x - 6 })
  canvas:text(item.value, (left + right) / 2, y, value)
  chevron(canvas, left, y, -1, arrows)
  chevron(canvas, right, y, 1, arrows)
end

---@param canvas Canvas
---@param item MenuItem
---@param row Rect
---@param selected boolean
local function drawCommand(canvas, item, row, selected)
  local y, ink = row.y + row.h / 2, selected and theme.background
  local aside = { size = 13, align = "right", colour = ink or theme.muted, fit = row.w - 140 }
  local room = row.w - canvas:text(item.aside or "", row.x + row.w - 16, y, aside) - 40
  local label = { size = 16, bold = true, colour = ink or nil, fit = room }
  canvas:text(item.label, row.x + 16, y, label)
end

---@param canvas Canvas
---@param self { selected: integer }
---@param items MenuItem[]
---@param area Rect whose height is not used
---@param height? number of a row
function menu.draw(canvas, self, items, area, height)
  height = height or menu.ROW
  for number, places in ipairs(menu.rows(items)) do
    local whole = rect(area.x, area.y + (number - 1) * height, area.w, height - 4)
    for column, i in ipairs(places) do
      local item, row, selected =
        items[i], layout.column(whole, column, #places, 6), i == self.selected
      if selected then canvas:box(row, 9, item.value and theme.raised or theme.accent) end
      canvas:hotspot(row, "menu", i)
      if item.value then
        drawSetting(canvas, item, row, selected)
        canvas:hotspot(rect(row.x + row.w - valueWidth(row) - 20, row.y, 50, row.h), "menu", -i)
      else
        drawCommand(canvas, item, row, selected)
      end
    end
  end
end

---A menu on a card of its own, in the middle of the window, with the note of the item that is selected.
---@param canvas Canvas
---@param self { selected: integer }
---@param items MenuItem[]
---@param title string
---@return Rect card
function menu.drawCard(canvas, self, items, title)
  local height, inset = #menu.rows(items) * menu.ROW, canvas.isTall and 8 or 24
  local area = layout.centred(canvas, 440, 132 + height)
  local note = rect(area.x + inset + 16, area.y + 92 + height, area.w - 2 * inset - 32, 0)
  widgets.card(canvas, area)
  widgets.heading(canvas, title, note.x, area.y + 42)
  menu.draw(canvas, self, items, rect(area.x + inset, area.y + 76, area.w - 2 * inset, 0))
  widgets.paragraph(canvas, (items[self.selected] or {}).note or "", note, 13)
  return area
end

return menu
