-- The nine weights that a skip calls, as runs on a given ice. They fill in between `hogline.weights`.
local hogline = require("hogline")

local SHEET = hogline.SHEET

local weights = {}

-- Metres from the tee: the eight-foot ring, and the last place where a stone bites the house.
local RING, BITER = SHEET.eightFootRadius, SHEET.houseRadius + SHEET.stoneRadius
-- Shares of the way from hack weight to normal. On measured ice they take about 11 s and 10 s hog to hog.
local BOARD, CONTROL = 0.28, 0.58

---@class NamedWeight
---@field name string
---@field run number metres, unswept
---@field to number the longest run that goes by this name

local lists = setmetatable({}, { __mode = "k" })

---@param ice hogline.Ice
---@return NamedWeight[] lightest first
function weights.list(ice)
  if lists[ice] then return lists[ice] end
  local speeds, tee = hogline.weights(ice), ice.length
  local hack, normal = ice:runOut(speeds.hack), ice:runOut(speeds.normal)
  local list = {
    { name = "guard", run = ice:runOut(speeds.guard), to = tee - BITER },
    { name = "top", run = tee - RING, to = tee - SHEET.fourFootRadius },
    { name = "tee", run = tee, to = tee + SHEET.fourFootRadius },
    { name = "back", run = tee + RING, to = tee + BITER },
    { name = "hack", run = hack },
    { name = "board", run = hack + BOARD * (normal - hack) },
    { name = "control", run = hack + CONTROL * (normal - hack) },
    { name = "normal", run = normal },
    { name = "peel", run = ice:runOut(speeds.peel), to = math.huge },
  }
  for i, weight in ipairs(list) do
    weight.to = weight.to or (weight.run + list[i + 1].run) / 2
  end
  lists[ice] = list
  return list
end

---@param ice hogline.Ice
---@param run number
---@return NamedWeight
---@return integer its place in the list
function weights.of(ice, run)
  local list, place = weights.list(ice), 1
  while run > list[place].to do
    place = place + 1
  end
  return list[place], place
end

return weights
