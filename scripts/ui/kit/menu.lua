-- A column of choices that works with keys, a pad or the mouse.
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
---@field act fun(step: integer) `step` is 1 or -1 for a setting

---The item `step` places on from `current`, wrapping round.
---@generic T
---@param list T[]
---@param current T
---@param step integer
---@return T
function menu.cycle(list, current, step)
  for i, item in ipairs(list) do
    if item == current then return list[(i - 1 + step) % #list + 1] end
  end
  return list[1]
end

local STEPS = { up = -1, down = 1, left = -1, right = 1 }

---@param app App
---@param state { selected: integer }
---@param items MenuItem[]
---@param action Action
function menu.handle(app, state, items, action)
  local name, before = action.name, state.selected
  if name == "point" and action.over == "menu" then state.selected = math.abs(action.value) end
  if action.down and (name == "up" or name == "down") then
    state.selected = (state.selected - 1 + STEPS[name]) % #items + 1
  end
  if state.selected ~= before then sound.tick(app) end
  if not action.down then return end

  local item = items[name == "menu" and math.abs(action.value) or state.selected]
  if not item then return end
  if name == "menu" then
    item.act(action.value > 0 and 1 or -1)
  elseif
    (name == "primary" or name == "confirm")
    and not action.repeated
    and action.device ~= "mouse"
  then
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
  canvas:text(
    item.label,
    row.x + (item.team and 38 or 16),
    y,
    { size = 15, colour = selected and theme.text or theme.muted }
  )
  canvas:text(
    item.value,
    (left + right) / 2,
    y,
    { size = 15, bold = true, align = "centre", fit = right - left - 24 }
  )
  chevron(canvas, left, y, -1, arrows)
  chevron(canvas, right, y, 1, arrows)
end

---@param canvas Canvas
---@param item MenuItem
---@param row Rect
---@param selected boolean
local function drawCommand(canvas, item, row, selected)
  local y, ink = row.y + row.h / 2, selected and theme.background
  local taken = canvas:text(
    item.aside or "",
    row.x + row.w - 16,
    y,
    { size = 13, align = "right", colour = ink or theme.muted, fit = row.w - 140 }
  )
  canvas:text(
    item.label,
    row.x + 16,
    y,
    { size = 16, bold = true, colour = ink or theme.text, fit = row.w - taken - 40 }
  )
end

---@param canvas Canvas
---@param state { selected: integer }
---@param items MenuItem[]
---@param area { x: number, y: number, w: number, row?: number }
function menu.draw(canvas, state, items, area)
  local height = area.row or menu.ROW
  for i, item in ipairs(items) do
    local row, selected =
      { x = area.x, y = area.y + (i - 1) * height, w = area.w, h = height - 4 }, i == state.selected
    if selected then canvas:box(row, 9, item.value and theme.raised or theme.accent) end
    canvas:hotspot(row, "menu", i)
    if item.value then
      drawSetting(canvas, item, row, selected)
      canvas:hotspot(
        { x = row.x + row.w - valueWidth(row) - 20, y = row.y, w = 50, h = row.h },
        "menu",
        -i
      )
    else
      drawCommand(canvas, item, row, selected)
    end
  end
end

return menu
