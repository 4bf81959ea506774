-- Paints the game's few images, pixel by pixel. Each returns a width, a height and RGBA bytes.
local chance = require("base.chance")
local clamp = require("base.numbers").clamp

local textures = {}

---@param value number 0 to 1
---@return integer
local function byte(value) return math.floor(clamp(value, 0, 1) * 255 + 0.5) end

---@param width integer
---@param height integer
---@param shade fun(x: integer, y: integer): number, number, number, number
---@return integer, integer, string
local function paint(width, height, shade)
  local pixels = {}
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      local r, g, b, a = shade(x, y)
      pixels[#pixels + 1] = string.char(byte(r), byte(g), byte(b), byte(a))
    end
  end
  return width, height, table.concat(pixels)
end

---A tile of frozen droplets, each with a lit side and a shaded one.
---@return integer, integer, string
function textures.pebble()
  local size, clear, pixels = 256, "\200\215\230\0", {}
  for i = 1, size * size do
    pixels[i] = clear
  end
  for drop = 1, 1500 do
    local at, strength =
      math.floor(chance.uniform(1, drop) * size * size), chance.uniform(2, drop) ^ 2
    pixels[at + 1] = string.char(255, 255, 255, byte(0.1 + 0.4 * strength))
    pixels[(at + size + 1) % (size * size) + 1] =
      string.char(70, 110, 150, byte(0.05 + 0.15 * strength))
  end
  return size, size, table.concat(pixels)
end

---White that fades away from one edge, to shade the ice near the boards.
---@param fromStart boolean the top, or the left
---@param isSideways? boolean
---@return integer, integer, string
function textures.edgeShade(fromStart, isSideways)
  return paint(
    isSideways and 64 or 1,
    isSideways and 1 or 64,
    function(x, y) return 1, 1, 1, 0.6 * ((fromStart and 63 - x - y or x + y) / 63) ^ 1.8 end
  )
end

---White that goes from clear at the top to solid at the foot.
---@return integer, integer, string
function textures.fade()
  return paint(1, 64, function(_, y) return 1, 1, 1, (y / 60) ^ 1.4 end)
end

---Speckled granite from above: a darker striking band, a polished shoulder and a dished top.
---@param size integer
---@return integer, integer, string
function textures.granite(size)
  local radius, grain = size / 2 - 1, math.max(size // 48, 1)
  return paint(size, size, function(x, y)
    local out = math.sqrt((x + 0.5 - size / 2) ^ 2 + (y + 0.5 - size / 2) ^ 2) / radius
    local speck = chance.uniform(x // grain, y // grain)
    local grey = 0.68
      - 0.3 * out ^ 7
      + 0.06 * math.exp(-((out - 0.76) / 0.09) ^ 2)
      + 0.14 * (speck - 0.5)
    if speck < 0.05 then grey = grey - 0.13 end
    return grey * 0.97, grey, grey * 1.05, (1 - out) * radius + 0.5
  end)
end

---The light on a stone, which stays put while the granite turns under it.
---@param size integer
---@return integer, integer, string
function textures.sheen(size)
  local radius = size / 2 - 1
  return paint(size, size, function(x, y)
    local dx, dy = (x + 0.5 - size / 2) / radius, (y + 0.5 - size / 2) / radius
    local out, lit = math.sqrt(dx * dx + dy * dy), -(dx * 0.6 + dy * 0.8)
    local white = lit > 0 and 1 or 0
    return white,
      white,
      white,
      math.min((1 - out) * radius + 0.5, 1) * math.abs(lit) ^ 1.5 * out * (lit > 0 and 0.5 or 0.38)
  end)
end

---The house, for the window's icon.
---@param rings integer[] colours, from the button outwards
---@return integer, integer, string
function textures.icon(rings)
  return paint(64, 64, function(x, y)
    local out = math.sqrt((x - 31.5) ^ 2 + (y - 31.5) ^ 2)
    local colour = rings[out < 5 and 1 or out < 13 and 2 or out < 22 and 3 or 4]
    return (colour >> 16) / 255, (colour >> 8 & 255) / 255, (colour & 255) / 255, 31.5 - out
  end)
end

return textures
