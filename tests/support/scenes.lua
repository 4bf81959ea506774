-- Seeded positions, shots and ices, shared by the tests and the benchmarks.
local hogline = require("hogline")
local lu = require("luaunit")

local scenes = {}

scenes.DIAMETER = 2 * hogline.SHEET.stoneRadius
scenes.PRESETS = { "hammer", "drawweight", "sweep", "fcv1" }
scenes.ice = {}
for _, name in ipairs(scenes.PRESETS) do
  scenes.ice[name] = hogline.ice(name)
end

function scenes.between(low, high) return low + (high - low) * math.random() end

function scenes.distance(a, b) return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2) end

function scenes.byId(stones)
  local found = {}
  for _, stone in ipairs(stones) do
    found[stone.id] = stone
  end
  return found
end

local function fits(stones, stone)
  for _, other in ipairs(stones) do
    if scenes.distance(other, stone) < scenes.DIAMETER - 1e-12 then return false end
  end
  return math.abs(stone.y) < 2.2 and stone.x < 1.95
end

-- With `frozen`, that share of the stones touch an earlier one.
function scenes.house(count, frozen)
  local stones = {}
  while #stones < count do
    local stone = { x = scenes.between(-3.5, 1.8), y = scenes.between(-1.3, 1.3) }
    if #stones > 0 and math.random() < (frozen or 0) then
      local other, angle = stones[math.random(#stones)], math.random(6) * math.pi / 3
      stone = {
        x = other.x + scenes.DIAMETER * math.cos(angle),
        y = other.y + scenes.DIAMETER * math.sin(angle),
      }
    end
    stone.team = #stones % 2 == 0 and "red" or "yellow"
    if fits(stones, stone) then stones[#stones + 1] = stone end
  end
  return stones
end

-- From guard weight to a hard takeout, and aimed near the middle.
function scenes.shot(ice, swept)
  local run =
    math.min(ice.length * scenes.between(0.9, math.random() < 0.5 and 1.15 or 2), ice:runOut(10))
  local turn, from = math.random(2) * 2 - 3, scenes.between(0, 8)
  return {
    team = "red",
    speed = ice:weightFor(run),
    broom = scenes.between(-0.8, 0.8) - 0.5 * turn,
    turn = turn,
    sweep = swept and { { from, from + scenes.between(0, 5) }, { from + 6, from + 7 } } or nil,
  }
end

-- Any ice the engine allows, with knobs often at the very ends of their ranges.
function scenes.wildIce()
  while true do
    local knobs = { sweepUnit = math.random(2) == 1 and "seconds" or "metres" }
    for _, range in ipairs(require("hogline.core").knobRanges) do
      knobs[range.name] = ({ range.min, range.max })[math.random(6)]
        or scenes.between(range.min, range.max)
    end
    local ok, ice = pcall(hogline.ice, knobs)
    if ok then return ice end
  end
end

function scenes.assertSameStones(actual, expected, tolerance, label)
  lu.assertEquals(#actual, #expected, label)
  local found = scenes.byId(actual)
  for _, stone in ipairs(expected) do
    lu.assertNotNil(found[stone.id], label)
    lu.assertAlmostEquals(scenes.distance(found[stone.id], stone), 0, tolerance, label)
  end
end

function scenes.assertNoOverlap(stones, label)
  for i, stone in ipairs(stones) do
    lu.assertTrue(stone.x == stone.x and stone.y == stone.y, label)
    for j = 1, i - 1 do
      lu.assertTrue(scenes.distance(stone, stones[j]) > scenes.DIAMETER - 1e-6, label)
    end
  end
end

function scenes.count(events, type)
  local count = 0
  for _, event in ipairs(events) do
    count = count + (event.type == type and 1 or 0)
  end
  return count
end

-- What an opponent would be told, in the middle of a level first end.
function scenes.view(changes)
  local ice = changes.ice or scenes.ice.hammer
  local view = {
    stones = {},
    team = "red",
    ice = ice,
    hammer = "yellow",
    score = { red = 0, yellow = 0 },
    endNumber = 1,
    ends = 3,
    shotNumber = 3,
    stonesLeft = 3,
    error = { speed = 0.04, broom = 0.07 },
    options = { ice = ice, protect = {} },
    noTick = {},
    level = { name = "exact", badShare = 0, badScale = 1, weightDoubt = 0, lineDoubt = 0 },
    knobs = {},
  }
  for name, value in pairs(changes) do
    view[name] = value
  end
  return view
end

return scenes
