-- Rings the shot stone, and says where your aim would stop.
-- Save this file during a game, and the drawing follows.
-- The first line above is its note in the menu.
local hogline = require("hogline")

---Runs when the stones, the ice or the phase change, and
---what it draws stays until then. Do slow work here.
---@param view overlay.View the stones, the score and so on
---@param ice overlay.Pen draws in metres from the tee
local function onChange(view, ice)
  local best = hogline.shotOrder(view.stones)[1]
  if best and view.phase ~= "sliding" then
    ice.circle(best, 0.24, { colour = best.team, width = 3 })
  end
end

---Runs each time that the window is drawn.
---@param view overlay.View
---@param ice overlay.Pen
---@param window overlay.Window draws from its top left
local function onFrame(view, ice, window)
  if not view.shot or view.phase == "sliding" then return end
  local options = { ice = view.ice, path = 0.2 }
  local _, report = hogline.simulateShot(view.stones, view.shot, options)
  ice.line(report.path, { colour = "goodShot", width = 8, alpha = 0.3 })

  local metres = hogline.distanceFromTee(report.stop)
  local corner = { x = window.free.left + 10, y = window.free.top + 14 }
  window.text(corner, ("%.2f m from the tee"):format(metres))
end

return { onChange = onChange, onFrame = onFrame }
