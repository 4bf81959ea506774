-- The champion calls the shot that gives the best chance of winning the game, allowing for its own
-- misses. With `hits` and `bold` at 0 it has no tastes, and plays its best.
-- lib/champion/init.lua says how it thinks, and lib/search and lib/sweepers have the rest.
local skip = require("skip")
-- Any file that the trainer writes will do.
local weights = require("champion.network-weights")

local champion = require("champion.init").new(weights, skip.name)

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
  -- Tuning would only ever raise it.
  effort = { 1, min = 0.1, max = 16, tune = false, help = "Times the usual thinking." },
}

---@param view hogline.View
---@return hogline.Shot
local function chooseShot(view)
  local hits = view.knobs.hits or 0
  local bold = view.knobs.bold or 0
  local style = { effort = view.knobs.effort }
  -- Both are in chances of winning, so 0.03 gives up 3% for each stone.
  if hits ~= 0 then
    function style.bonus(stones) return 0.03 * hits * (#view.stones + 1 - #stones) end
  end
  if bold ~= 0 then
    function style.worth(points, chance)
      return chance + 0.1 * bold * math.max(math.abs(points) - 1, 0)
    end
  end
  return champion.search(view, style)
end

return {
  knobs = KNOBS,
  chooseShot = chooseShot,
  sweep = champion.sweepToWin,
  chooseOption = champion.chooseToWin,
  winChance = champion.winChance,
}
