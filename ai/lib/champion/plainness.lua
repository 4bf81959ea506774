-- What a call would do if it were thrown perfectly, so that the search can tell one idea from another, and
-- a plain shot from a fussy one.
local decision = require("search.decision")
local hogline = require("hogline")

local plainness = {}

-- Metres. A stone that moves less has been left alone.
local NUDGE = 0.03
-- Metres. Shooters that stop within one square of this size are the same idea.
local SQUARE = 0.6

---@param stones hogline.Stone[]
---@return table<integer, hogline.Stone>
local function byId(stones)
  local found = {}
  for index, stone in ipairs(stones) do
    found[stone.id or index] = stone
  end
  return found
end

---@param stone hogline.Stone
---@return boolean
local function isInTheWay(stone)
  local isShort = stone.x < 0 and not hogline.inHouse(stone)
  return isShort and math.abs(stone.y) < hogline.SHEET.fourFootRadius
end

---@param now champion.Situation
---@param shot hogline.Shot
---@param stones hogline.Stone[] that it leaves
---@return search.Look
local function lookOf(now, shot, stones)
  local after = byId(stones)
  local idea = {}
  local moved = { ours = 0, theirs = 0 }
  local lost = 0
  for index, stone in ipairs(now.view.stones) do
    local id = stone.id or index
    local later = after[id]
    local side = stone.team == now.view.team and "ours" or "theirs"
    after[id] = nil
    if not later and side == "ours" then lost = lost + 1 end
    if not later or math.abs(later.x - stone.x) + math.abs(later.y - stone.y) > NUDGE then
      moved[side] = moved[side] + 1
      table.insert(idea, later and id or -id)
    end
  end
  local _, shooter = next(after)
  if shooter then table.insert(idea, shooter.x // SQUARE .. " " .. shooter.y // SQUARE) end

  -- To hit one of theirs is as plain as to draw, unless it is done softly and so rests on the curl.
  local fuss = math.max(moved.theirs - 1, 0) + moved.ours + 2 * lost
  if moved.theirs > 0 and shot.speed < now.hands.firmSpeed then fuss = fuss + 1 end
  -- Our own stone in front of the four-foot is one more for our last stone to get around.
  if shooter and now.view.team == now.view.hammer and now.toCome > 0 and isInTheWay(shooter) then
    fuss = fuss + 1
  end
  -- A last stone that is not needed is best kept out of the way.
  if now.toCome == 0 and (shooter or moved.theirs > 0) then fuss = fuss + 1 end
  return { idea = table.concat(idea, ","), fuss = fuss }
end

---@param now champion.Situation
---@param shots hogline.Shot[]
---@return search.Look[]
function plainness.looks(now, shots)
  local results = decision.play(now, decision.pack(now, shots))
  local looks = {}
  for i, shot in ipairs(shots) do
    looks[i] = lookOf(now, shot, results:stones(i))
  end
  return looks
end

return plainness
