-- The champion calls the shot that gives the best chance of winning the game, allowing for its own
-- misses. With its knobs at 0 it has no tastes, and plays its best.
local skip = require("skip")

local KNOBS = {
  hits = {
    0,
    min = -1,
    max = 1,
    help = "From keeping every stone in play, to clearing all it can.",
  },
  bold = {
    0,
    min = -1,
    max = 1,
    help = "From settling for blanks and ones, to playing for big ends.",
  },
}

---@param view hogline.View
---@return hogline.Shot
local function chooseShot(view)
  local hits = view.knobs.hits or 0
  local bold = view.knobs.bold or 0
  local style = {}
  -- Both are in chances of winning, so 0.03 gives up 3% for each stone.
  if hits ~= 0 then
    function style.bonus(stones) return 0.03 * hits * (#view.stones + 1 - #stones) end
  end
  if bold ~= 0 then
    function style.worth(points, chance)
      return chance + 0.1 * bold * math.max(math.abs(points) - 1, 0)
    end
  end
  return skip.search(view, style)
end

return {
  knobs = KNOBS,
  chooseShot = chooseShot,
  sweep = skip.sweepToWin,
  chooseOption = skip.chooseToWin,
  winChance = skip.winChance,
}
