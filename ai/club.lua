-- A club skip, who plays by rules of thumb and never thinks about the reply.
local hogline = require("hogline")
local skip = require("skip")

-- The comfortable turn, whatever is in the way.
local HABIT = { turn = 1 }
local KNOBS = {
  hits = {
    0,
    min = -1,
    max = 1,
    help = "Below -0.5 it hits only if it must, and above 0.5 whenever it can.",
  },
  depth = { -0.8, min = -1.8, max = 1.2, help = "Where its draws stop, in metres past the tee." },
}

---@param view hogline.View
---@return hogline.Shot?
local function call(view)
  local shotRock = skip.shotRock(view)
  local lastStone = view.stonesLeft == 1

  -- Hit theirs if it is shot and in plain sight.
  local theirs = skip.theirs(view)[1]
  local hits = view.knobs.hits or 0
  local isWorthHitting = hits >= 0.5 or hits > -0.5 and shotRock and shotRock.team ~= view.team
  if theirs and isWorthHitting and not skip.isCovered(view, theirs) then
    return skip.takeout(view, theirs, HABIT)
  end
  -- Facing three, try the hit even so.
  if skip.lies(view) <= -3 then return skip.takeout(view, shotRock, HABIT) end
  -- Guard ours, and open an end with a guard, unless there is one.
  if not lastStone and shotRock and shotRock.team == view.team then
    return skip.guard(view, shotRock, HABIT)
  end
  if not lastStone and view.shotNumber <= 2 and not skip.isCovered(view, { x = 0, y = 0 }) then
    return skip.guard(view, nil, HABIT)
  end
  -- Otherwise put one in the front of the house: wider, if that would only wreck on a guard.
  for _, y in ipairs({ 0, -0.4, 0.4, -0.8 }) do
    local draw = skip.draw(view, { x = view.knobs.depth or KNOBS.depth[1], y = y }, HABIT)
    local report = draw and select(2, hogline.simulateShot(view.stones, draw, view.options))
    if report and hogline.inHouse(report.stop) then return draw end
  end
end

return {
  knobs = KNOBS,

  ---@param view hogline.View
  chooseShot = function(view)
    local shot = call(view)
    return shot and skip.isLegal(view, shot) and shot or skip.safeDraw(view)
  end,

  ---A tick is always put back.
  ---@param view hogline.View
  ---@param question hogline.Question
  chooseOption = function(view, question)
    if question.choices[1].name == "putBack" then return "putBack" end
    return skip.chooseOption(view, question)
  end,

  ---Only a stone that is plainly light gets the brooms.
  ---@param stone hogline.SlidingStone
  ---@param view hogline.View
  sweep = function(stone, _, view)
    local ice = view.ice
    local meant = ice:runOut(view.shot.speed)
    return not stone.touched and stone.travelled + ice:runOut(stone.speed) < meant - 0.5
  end,
}
