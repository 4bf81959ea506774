-- A charted stone on show. Nobody knows how it was thrown, so the stones only go from one position to the next.
local numbers = require("base.numbers")
local tables = require("base.tables")

local change = {}

change.SECONDS = 1.6
local GLIDE_SECONDS = 0.5
-- Metres. Charted stones have no ids, so one is taken for another of its colour that lay as near as this.
local SAME = 0.9

---@param before hogline.Stone[]
---@param after hogline.Stone[]
---@return table<hogline.Stone, hogline.Stone> partners each way, the nearest having been paired first
local function paired(before, after)
  local couples = {}
  for _, was in ipairs(before) do
    for _, now in ipairs(after) do
      local gap = numbers.distance(was, now)
      if was.team == now.team and gap < SAME then table.insert(couples, { was, now, gap = gap }) end
    end
  end
  table.sort(couples, function(a, b) return a.gap < b.gap end)
  local partners = {}
  for _, couple in ipairs(couples) do
    if not (partners[couple[1]] or partners[couple[2]]) then
      partners[couple[1]] = couple[2]
      partners[couple[2]] = couple[1]
    end
  end
  return partners
end

---Leaves a ghost where a stone has gone from, and rings each that has come.
---@param scene Scene
---@param before hogline.Stone[]
---@param after hogline.Stone[]
---@param age number seconds since the change
function change.addTo(scene, before, after, age)
  local partners = paired(before, after)
  local done = math.min(age / GLIDE_SECONDS, 1)
  local share = done * done * (3 - 2 * done)
  scene.stones = {}
  scene.ghosts = {}
  scene.ringed = {}
  if done < 1 then scene.lie = nil end
  for _, was in ipairs(before) do
    if not partners[was] then table.insert(scene.ghosts, was) end
  end
  for i, now in ipairs(after) do
    local was = partners[now] or now
    local place = { x = was.x + share * (now.x - was.x), y = was.y + share * (now.y - was.y) }
    scene.stones[i] = tables.copy(now, place)
    if not partners[now] then table.insert(scene.ringed, now) end
  end
end

return change
