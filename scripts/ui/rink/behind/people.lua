-- The sweepers and the skip, from behind the stone. A pose is a set of joints, in metres.
local clamp = require("base.numbers").clamp
local projection = require("ui.rink.projection")
local sound = require("ui.kit.sound")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local people = {}

local DARK, HAIR, SKIN = 0x1F2C3B, { 0x3A2A1E, 0x8A5A2B, 0x5B5048 }, 0xE2B48F
-- How far sweepers who are needed get down before they are told to.
local READY = 0.6
-- Metres, as seen, over which a person fades as they come in front of a stone; and to how little.
local FADING, FAINTEST = 0.08, 0.1

---Down the sheet, to the left and up, from where the person stands.
---@alias Joint { [1]: number, [2]: number, [3]: number }

---@class Pose: hogline.Point
---@field team hogline.Team
---@field alpha number
---@field side integer -1 mirrors it
---@field hair integer
---@field isFacing? boolean towards the thrower
---@field legs Joint[][] each a knee and a foot
---@field arms Joint[][] each a shoulder, an elbow and a hand; the far one first
---@field hips Joint
---@field chest Joint
---@field head Joint
---@field brush Joint
---@field shaft Joint its top

---@param from Joint
---@param to Joint
---@param share number
---@return Joint
local function between(from, to, share)
  local joint = {}
  for i = 1, 3 do
    joint[i] = from[i] + (to[i] - from[i]) * share
  end
  return joint
end

---@param crew Sweepers
---@param side integer
---@param clock number
---@return Pose
local function sweeper(crew, side, clock)
  local effort = math.max(crew.effort, READY * (crew.readiness or 0))
  local step = 0.3 * math.sin(crew.stride * 4 + side)
  local stroke = math.sin(2 * math.pi * sound.STROKES_PER_SECOND * clock + side) * crew.effort
  local out, lean = 0.5 * (1 - crew.presence), 0.16 * effort - 0.012 * stroke
  local pose = { x = crew.x + (side > 0 and 0.4 or 0.75), y = crew.y + side * out, side = side }
  pose.team, pose.alpha, pose.hair = crew.team, crew.presence, HAIR[side > 0 and 1 or 2]
  pose.brush = { 0, 0.42 * (1 - effort) + 0.1 * stroke, 0.02 + 0.07 * (1 - effort) }
  pose.hips = { 0, 1.42 - lean / 2, 0.8 - lean / 3 }
  pose.chest = { 0, 1.17 - 1.2 * lean, 1.16 - lean }
  pose.head = { 0, 1.02 - 1.5 * lean, 1.4 - 1.4 * lean }
  pose.shaft = { 0, 1.14 - 1.5 * lean, 1 - lean / 2 }
  pose.legs = {
    { { 0.2 + step / 2, 1.2 - lean, 0.46 }, { 0.25 + step, 1.3 - lean / 2 + step / 8, 0.04 } },
    { { -0.2 - step / 2, 1.42, 0.42 }, { -0.25 - step, 1.62 + lean / 2 - step / 8, 0.04 } },
  }
  local low, high = between(pose.brush, pose.shaft, 0.58), between(pose.brush, pose.shaft, 0.86)
  local shoulder = between(pose.chest, pose.head, 0.1)
  pose.arms = {
    { shoulder, between(shoulder, low, 0.5), low },
    { shoulder, { -0.2, shoulder[2] + 0.14, shoulder[3] - 0.22 }, high },
  }
  return pose
end

---The skip holds the broom on the line, behind every stone so as to hide none, and an arm out the way
---that the stone is to curl. As the stone arrives, the skip backs out of the house.
---@param lens Lens
---@param scene Scene
---@return Pose
local function skip(lens, scene)
  local broom, crew = assert(scene.broom), scene.crew
  local depth = crew and 2.2 * clamp((crew.x + 8) / 4, 0, 1) or 0
  for _, stone in ipairs(scene.counted or scene.stones) do
    depth = math.max(depth, stone.x + 0.3)
  end
  local raised = crew and 0 or math.abs(broom.turn or 0)
  local pose = { x = depth + 0.4, y = broom.y * (1 + depth / scene.length) }
  pose.side = broom.turn == -1 and -1 or 1
  pose.team = broom.team
  pose.hair = HAIR[3]
  pose.alpha = (crew and crew.presence or 1) * clamp(1 - 4 * lens.eye.raised, 0, 1)
  pose.hips, pose.chest, pose.head = { 0, -0.3, 0.72 }, { 0, -0.26, 1.05 }, { 0, -0.24, 1.36 }
  pose.brush, pose.shaft, pose.isFacing = { -0.4, 0, 0.03 }, { -0.1, -0.12, 1.02 }, true
  pose.legs = {
    { { 0, -0.14, 0.42 }, { 0, -0.18, 0.04 } },
    { { 0, -0.48, 0.42 }, { 0, -0.5, 0.04 } },
  }
  pose.arms = {
    {
      { 0, -0.1, 1.12 },
      { 0, 0.04 + 0.1 * raised, 0.9 + 0.2 * raised },
      { 0, -0.08 + 0.5 * raised, 0.72 + 0.43 * raised },
    },
    { { 0, -0.42, 1.12 }, { 0, -0.44, 0.86 }, between(pose.brush, pose.shaft, 0.84) },
  }
  return pose
end

---@param lens Lens
---@param pose Pose
---@param resting hogline.Point[]
---@return number 1 if they hide none of those stones
local function clearness(lens, pose, resting)
  local inner, foot, m = projection.point(lens, { x = pose.x, y = pose.y + pose.side * 0.9 })
  local outer = inner - pose.side * 0.75 * m
  local least = 1
  for _, stone in ipairs(resting) do
    local x, y = projection.point(lens, stone)
    local aside = math.abs(x - (inner + outer) / 2) - math.abs(inner - outer) / 2
    local gap = math.max(aside, y - foot - 0.1 * m, foot - 1.55 * m - y)
    least = math.min(least, gap / (FADING * m))
  end
  return math.max(least, FAINTEST)
end

---@param canvas Canvas
---@param lens Lens
---@param pose Pose
---@param solidity number of all but the broom
local function drawPose(canvas, lens, pose, solidity)
  if pose.alpha <= 0 or pose.x < lens.left - 2 then return end
  local _, _, m = projection.point(lens, pose)
  local alpha = pose.alpha * solidity
  local jacket = theme[pose.team]
  local point = {}
  local function at(joint, left, up)
    point.x = pose.x + joint[1]
    point.y = pose.y + pose.side * (joint[2] + (left or 0))
    local x, y = projection.point(lens, point, joint[3] + (up or 0))
    return { x = x, y = y }
  end
  local function limb(from, to, width, colour) canvas:capsule(from, to, width * m, colour, alpha) end
  local function arm(joints, shade)
    local sleeve, elbow, hand = widgets.blend(jacket, 0, shade), at(joints[2]), at(joints[3])
    limb(at(joints[1]), elbow, 0.115, sleeve)
    limb(elbow, hand, 0.09, sleeve)
    limb(hand, hand, 0.095, DARK)
  end

  local under = at({ 0, pose.hips[2], 0 })
  local shadow = { x = under.x, y = under.y, w = 0.85 * m, h = 0.13 * m, blur = 0.12 * m }
  canvas:oval(shadow, 0x0A1E36, 0.2 * alpha)
  for i, leg in ipairs(pose.legs) do
    local trousers = widgets.blend(DARK, 0, 0.5 - 0.25 * i)
    limb(at(pose.hips), at(leg[1]), 0.18, trousers)
    limb(at(leg[1]), at(leg[2], 0, 0.06), 0.135, trousers)
    limb(at(leg[2], 0.02), at(leg[2], pose.isFacing and -0.02 or -0.11), 0.085, 0x0C1119)
  end
  arm(pose.arms[1], 0.25)
  limb(at(pose.hips, 0, 0.06), at(pose.chest), 0.33, jacket)
  limb(at(pose.head, 0, 0.012), at(pose.head, 0, 0.012), 0.215, pose.hair)
  local face = at(pose.head, pose.isFacing and 0 or -0.035, -0.03)
  limb(face, face, pose.isFacing and 0.18 or 0.155, SKIN)
  local brush = pose.brush
  canvas:capsule(at(brush), at(pose.shaft), 0.028 * m, 0x46566A, pose.alpha)
  canvas:capsule(at(brush, 0.085), at(brush, -0.085), 0.06 * m, DARK, pose.alpha)
  canvas:capsule(at(brush, 0.08, -0.012), at(brush, -0.08, -0.012), 0.035 * m, jacket, pose.alpha)
  arm(pose.arms[2], 0.13)
end

---@param canvas Canvas
---@param lens Lens
---@param scene Scene
function people.draw(canvas, lens, scene)
  local hasSkip = scene.broom and not scene.isPair and lens.eye.raised < 1
  if hasSkip then drawPose(canvas, lens, skip(lens, scene), 1) end
  if not scene.crew then return end
  for _, side in ipairs(scene.isPair and { 1 } or { -1, 1 }) do
    local pose = sweeper(scene.crew, side, scene.clock or 0)
    drawPose(canvas, lens, pose, clearness(lens, pose, scene.counted or {}))
  end
end

return people
