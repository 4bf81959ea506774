-- A skip of your own. Save it during
-- a game, and its next stone changes.
local skip = require("skip")

---Returns the shot for each stone.
---@param view hogline.View
local function chooseShot(view)
  local isEarly = view.stonesLeft > 2
  if isEarly and math.random() < view.knobs.bold then
    -- Bolder means more guards.
    return skip.guard(view) or skip.draw(view)
  end
  -- skip also has comeAround, freeze,
  -- raise, hitAndRoll and best.
  local shotRock = skip.shotRock(view)
  if shotRock and shotRock.team ~= view.team then
    return skip.takeout(view, shotRock) or skip.draw(view)
  end
  return skip.draw(view)
end

-- Set a knob as in ada,bold=0.8,
-- or let `tune` choose it.
local knobs = { bold = { 0, min = 0, max = 1 } }

-- For sweepers, add sweep = skip.sweep.
return { chooseShot = chooseShot, knobs = knobs }
