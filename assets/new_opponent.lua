-- A skip of your own. Save this file during a game, and it
-- plays the new way from its next stone. What it prints
-- appears in the terminal or under the editor.
local skip = require("skip")

---Called for each of your stones. Return a shot, such as
---{ speed = 2.2, broom = 0.5, turn = -1 }.
---@param view hogline.View the stones, the score and so on
local function chooseShot(view)
  local isEarly = view.stonesLeft > 2
  if isEarly and math.random() < view.knobs.bold then
    -- The bolder it is, the more guards it puts up.
    return skip.guard(view) or skip.draw(view)
  end
  -- skip also has guard, comeAround, freeze, raise and
  -- hitAndRoll, and `best` to choose among them.
  local shotRock = skip.shotRock(view)
  if shotRock and shotRock.team ~= view.team then
    return skip.takeout(view, shotRock) or skip.draw(view)
  end
  return skip.draw(view)
end

-- A knob is a number that you can set from outside, as in
-- ada,bold=0.8, or let `tune` choose.
local knobs = { bold = { 0, min = 0, max = 1 } }

-- Add `sweep = skip.sweep` for a sensible pair of sweepers.
return { chooseShot = chooseShot, knobs = knobs }
