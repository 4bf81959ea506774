-- Small pictures, about 18 units across.
local icons = {}

-- Each is lines: x, y, x, y... from its middle.
local LINES = {
  menu = { { -9, -6, 9, -6 }, { -9, 0, 9, 0 }, { -9, 6, 9, 6 } },
  close = { { -6, -6, 6, 6 }, { -6, 6, 6, -6 } },
  left = { { 3, -6, -3, 0, 3, 6 } },
  right = { { -3, -6, 3, 0, -3, 6 } },
  turn = { { -4, 7, -4, -7 }, { -8, -3, -4, -7, 0, -3 }, { 4, -7, 4, 7 }, { 0, 3, 4, 7, 8, 3 } },
  speech = { { -8, -7, 8, -7, 8, 4, 0, 4, -5, 9, -5, 4, -8, 4, -8, -7 } },
  hammer = { { -4, 5, 2, -1 }, { -1, -5, 5, 1 }, { 0, -6, 6, 0 } },
}

---@alias Icon "menu"|"close"|"left"|"right"|"turn"|"speech"|"hammer"|"play"

---@param canvas Canvas
---@param name Icon
---@param at hogline.Point
---@param colour integer
---@param alpha? number
function icons.draw(canvas, name, at, colour, alpha)
  if name == "play" then
    return canvas:polygon({ at.x - 5, at.y - 8, at.x + 9, at.y, at.x - 5, at.y + 8 }, colour, alpha)
  end
  for _, line in ipairs(LINES[name]) do
    for i = 1, #line - 3, 2 do
      local from = { x = at.x + line[i], y = at.y + line[i + 1] }
      canvas:capsule(from, { x = at.x + line[i + 2], y = at.y + line[i + 3] }, 2, colour, alpha)
    end
  end
end

return icons
