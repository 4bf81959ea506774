-- Rings the shot stone, and measures the aim.
-- Save this file during a game, and the drawing follows.
-- The first line above is its note in the menu.
local hogline = require("hogline")

---Runs when the stones, the ice or the phase change, and
---what it draws stays until then. Do slow work here.
---@param view overlay.View the stones, the score...
---@param ice overlay.Pen draws in metres from the tee
local function onChange(view, ice)
  local best = hogline.shotOrder(view.stones)[1]
  if best and view.phase ~= "sliding" then
    local style = { colour = best.team, width = 3 }
    ice.circle(best, 0.24, style)
  end
end

---Runs each time that the window is drawn.
---@param view overlay.View
---@param ice overlay.Pen
---@param window overlay.Window draws from its top left
local function onFrame(view, ice, window)
  local shot = view.shot
  if not shot or view.phase == "sliding" then return end
  local options = { ice = view.ice, path = 0.2 }
  local stones = view.stones
  local _, run = hogline.simulateShot(stones, shot, options)
  local band = { colour = 0x2FBF71, width = 8, alpha = 0.3 }
  ice.line(run.path, band)

  local metres = hogline.distanceFromTee(run.stop)
  local words = ("%.2f m from the tee"):format(metres)
  local free = window.free
  window.text({ free.left + 10, free.top + 14 }, words)
end

return { onChange = onChange, onFrame = onFrame }
