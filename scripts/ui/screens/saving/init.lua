-- Asks for a name, and saves the practice board's position under it.
local board = require("ui.screens.practice.board")
local files = require("base.files")
local layout = require("ui.kit.layout")
local library = require("store.library")
local naming = require("ui.kit.naming")
local position = require("store.position")
local problems = require("ui.kit.notices")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local saving = {}

---@param app App
function saving.open(app)
  local own, number = board.ownFile(app.board), 1
  while library.named("position", "position-" .. number) do
    number = number + 1
  end
  app.overlay = {
    name = "saving",
    naming = { text = own and own.name or "position-" .. number, fresh = true },
  }
end

---Asks twice before it replaces a file.
---@param app App
local function save(app)
  local field = app.overlay.naming
  local taken = library.named("position", field.text)
  if taken and not taken.bundled and not field.replace then
    field.replace = true
    local losesGoal = position.read(taken.path, {}).goal and not app.board.position.goal
    local cost = losesGoal and ", and lose its goal" or ""
    error(
      ('There is already a position named "%s". Save again to replace it%s.'):format(
        taken.name,
        cost
      ),
      0
    )
  end
  local path = position.save(app.board.position, field.text)
  app.board.entry, app.overlay = library.find("position", path), nil
  problems.announce(app, "Saved " .. files.shorten(path))
end

---@param app App
---@param action Action
function saving.handle(app, action)
  local self = app.overlay --[[@as table]]
  local done = action.down and naming.handle(self.naming, action)
  if done then self.refusal = nil end
  if done == "cancel" then app.overlay = nil end
  if done ~= "save" then return end
  local ok, problem = pcall(save, app)
  self.refusal = not ok and files.shorten(tostring(problem)) or nil
end

---@param app App
function saving.draw(app)
  local canvas, self = app.canvas, app.overlay --[[@as table]]
  local area = layout.centred({ x = 0, y = 0, w = canvas.w, h = canvas.h }, 480, 210)
  local x, width = area.x + 32, area.w - 64
  widgets.card(canvas, area)
  canvas:text("Save this position", x, area.y + 42, { size = 22, bold = true })
  naming.draw(app, self.naming, { x = x, y = area.y + 76, w = width, h = 36 })
  local note = self.refusal
    or ("It goes in %s/"):format(files.shorten(library.userFolder("position")))
  widgets.paragraph(
    canvas,
    note,
    x,
    area.y + 138,
    { size = 13, colour = self.refusal and theme.warning or theme.muted, fit = width }
  )
end

return saving
