-- Names a shot by what it does when it is made.
local hogline = require("hogline")
local skip = require("skip")

local SHEET = hogline.SHEET
local DIAMETER = 2 * SHEET.stoneRadius
local TAKEOUTS = { "Takeout", "Double takeout", "Triple takeout" }

local calls = {}

---@param stones hogline.Stone[]
---@return table<integer, hogline.Stone>
local function byId(stones)
  local found = {}
  for index, stone in ipairs(stones) do
    found[stone.id or index] = stone
  end
  return found
end

---@param view hogline.View
---@param stop? hogline.Stone
---@return string
local function drawCall(view, stop)
  if not stop then return "Throw it through" end
  if not hogline.inHouse(stop) then
    if stop.x > 0 then return "Throw it through" end
    for _, ours in ipairs(skip.ours(view)) do
      if skip.isCovered(view, ours, { stop }) then return "Guard our stone" end
    end
    return math.abs(stop.y) < 0.5 and "Centre guard" or "Corner guard"
  end
  for _, stone in ipairs(view.stones) do
    local behind = stone.x - stop.x
    if behind > 0.2 and behind < DIAMETER + 0.15 and math.abs(stone.y - stop.y) < 0.2 then
      return "Freeze"
    end
  end
  if skip.isCovered(view, stop, skip.guards(view)) then return "Come around the guard" end
  return (skip.draw(view, stop, { turn = 0 }) or { call = "Draw" }).call
end

---@param view hogline.View
---@param struck hogline.Stone
---@param now table<integer, hogline.Stone>
---@param stop? hogline.Stone
---@return string
local function hitCall(view, struck, now, stop)
  local removed, moved = 0, nil
  for index, stone in ipairs(view.stones) do
    local after = now[stone.id or index]
    local gone = not after or hogline.inHouse(stone) and not hogline.inHouse(after)
    if stone == struck then moved = not gone and after or nil end
    if gone and stone.team ~= view.team then removed = removed + 1 end
  end
  if removed == 0 then
    if struck.team == view.team then return moved and "Raise our stone" or "Peel our own guard" end
    return hogline.inHouse(struck) and "Tap it back" or "Tick the guard"
  end
  if struck.team == view.team then return "Raise takeout" end
  if removed > 1 then return TAKEOUTS[math.min(removed, #TAKEOUTS)] end
  if not hogline.inHouse(struck) then return moved and "Run the guard back" or "Peel the guard" end
  if not (stop and hogline.inHouse(stop)) then return "Hit and roll out" end
  return math.abs(stop.y - struck.y) > 0.5 and "Hit and roll" or "Hit and stay"
end

---@param view hogline.View
---@param shot hogline.Shot with its team and its sweeping
---@return string
function calls.name(view, shot)
  local after, report = hogline.simulateShot(view.stones, shot, view.options)
  local first, now = report.events[1], byId(after)
  local struck = first
    and first.type == "hit"
    and first.force > 0.1
    and byId(view.stones)[first.id == report.id and first.other or first.id]
  local name = struck and hitCall(view, struck, now, now[report.id])
    or drawCall(view, now[report.id])
  local blanks = view.stonesLeft == 1 and view.hammer == view.team and skip.lies(view, after) == 0
  return blanks and name .. ", to blank" or name
end

return calls
