-- Reading the house.
local hogline = require("hogline")
local places = require("curling.places")
local zone = require("rules.lib.zone")

local SHEET = hogline.SHEET

local house = {}

-- What a position is worth, in points: for each point that we lie, and for each stone in the house.
local WORTH = { Count = 0.5, InHouse = 0.4, Closeness = 0.4, Covered = 0.3 }

---The stone closest to the tee, if any is in the house.
---@param view hogline.View
---@return hogline.Stone?
function house.shotRock(view) return hogline.shotOrder(view.stones)[1] end

---How many we would score if the end stopped now; negative if they would.
---@param view hogline.View
---@param stones? hogline.Stone[] some other position than the present one
---@return integer
function house.lies(view, stones)
  local team, points = hogline.scoreEnd(stones or view.stones)
  return team == view.team and points or -points
end

---Our points less theirs, on the scoreboard.
---@param view hogline.View
---@return integer
function house.lead(view) return 2 * view.score[view.team] - view.score.red - view.score.yellow end

---@param stones hogline.Stone[]
---@param keep fun(stone: hogline.Stone): boolean
---@return hogline.Stone[]
local function those(stones, keep)
  local kept = {}
  for _, stone in ipairs(stones) do
    if keep(stone) then kept[#kept + 1] = stone end
  end
  return kept
end

---Our stones in the house, closest first.
---@param view hogline.View
---@return hogline.Stone[]
function house.ours(view)
  return those(hogline.shotOrder(view.stones), function(stone) return stone.team == view.team end)
end

---Their stones in the house, closest first.
---@param view hogline.View
---@return hogline.Stone[]
function house.theirs(view)
  return those(hogline.shotOrder(view.stones), function(stone) return stone.team ~= view.team end)
end

---The stones of either team that lie short of the house, oldest first.
---@param view hogline.View
---@return hogline.Stone[]
function house.guards(view) return those(view.stones, places.isGuard) end

---Whether a shot that has been played out broke a guard rule.
---@param view hogline.View
---@param after hogline.Stone[]
---@param report hogline.Report
---@return boolean
function house.isFoul(view, after, report) return report.foul or zone.isTicked(view.noTick, after) end

---Whether a shot, thrown exactly, keeps the guard rules.
---@param view hogline.View
---@param shot hogline.Shot
---@return boolean
function house.isLegal(view, shot)
  if #(view.options.protect or {}) == 0 then return true end
  local thrown = {
    team = view.team,
    speed = shot.speed,
    broom = shot.broom,
    turn = shot.turn,
    sweep = shot.sweep,
  }
  return not house.isFoul(view, hogline.simulateShot(view.stones, thrown, view.options))
end

---@param view hogline.View
---@param point hogline.Point
---@param x number
---@return number y that is in line with the point there, as seen from the hack
function house.inLine(view, point, x)
  return point.y * (x + view.ice.length) / (point.x + view.ice.length)
end

---Whether another stone hides the middle of this one, as seen from the hack.
---@param view hogline.View
---@param stone hogline.Point
---@param stones? hogline.Stone[] some other position than the present one
---@return boolean
function house.isCovered(view, stone, stones)
  for _, other in ipairs(stones or view.stones) do
    local isInFront = other.x < stone.x - SHEET.stoneRadius
    local aside = math.abs(other.y - house.inLine(view, stone, other.x))
    if isInFront and aside < 1.5 * SHEET.stoneRadius then return true end
  end
  return false
end

---Whether the end is counted after this stone.
---@param view hogline.View
---@return boolean
function house.isLastStone(view) return view.stonesLeft == 1 and view.hammer == view.team end

---Roughly how many points a position is worth to us, after our stone has stopped. After the last
---stone of the end that is the count. Before it, a stone is worth more the closer and safer it is.
---@param view hogline.View
---@param stones hogline.Stone[]
---@return number
function house.worth(view, stones)
  local count = house.lies(view, stones)
  if house.isLastStone(view) then return count end
  local total = WORTH.Count * count
  for _, stone in ipairs(hogline.shotOrder(stones)) do
    local closeness = 1 - hogline.distanceFromTee(stone) / (SHEET.houseRadius + SHEET.stoneRadius)
    local cover = house.isCovered(view, stone, stones) and WORTH.Covered or 0
    local value = WORTH.InHouse + WORTH.Closeness * closeness + cover
    total = total + (stone.team == view.team and value or -value)
  end
  return total
end

---@param worth table<string, number>
---@return hogline.Network
local function oursLessTheirs(worth)
  local weights = {}
  for feature, points in pairs(worth) do
    weights["our" .. feature] = points
    weights["their" .. feature] = -points
  end
  return hogline.network({ { weights = weights } })
end

local DURING_END, AFTER_END = oursLessTheirs(WORTH), oursLessTheirs({ Count = 1 })

---`house.worth`, for the engine to work out inside a batch.
---@param view hogline.View
---@return hogline.Network
function house.worthAsNetwork(view) return house.isLastStone(view) and AFTER_END or DURING_END end

return house
