-- A skip of your own. Save this file during a game, and it
-- plays the new way from its next stone. What it prints
-- appears in the terminal or under the editor.
local skip = require("skip")

---Called for each of your stones. Return a shot, such as
---{ speed = 2.2, broom = 0.5, turn = -1 }.
---@param view hogline.View the stones, the score and so on
local function chooseShot(view)
  -- skip also has guard, comeAround, freeze, raise and
  -- hitAndRoll, and `best` to choose among them.
  local shotRock = skip.shotRock(view)
  if shotRock and shotRock.team ~= view.team then
    return skip.takeout(view, shotRock) or skip.draw(view)
  end
  return skip.draw(view)
end

-- Add `sweep = skip.sweep` for a sensible pair of sweepers.
return { chooseShot = chooseShot }
