-- A seeded opponent whose every choice hangs on what it is told. Release 0.1.0 played the games here.
local hogline = require("hogline")

local function between(low, high) return low + (high - low) * math.random() end

return {
  chooseShot = function(view)
    local told = view.score.red + view.endNumber + view.ends + view.stonesLeft + #view.options.protect
    for _ = 1, told + (view.hammer == view.team and 1 or 0) do
      math.random()
    end
    if math.random(40) == 1 then error("a fault") end
    local how = { ice = view.ice, turn = math.random(2) * 2 - 3 }
    local target = { x = between(-4, 0.5), y = between(-0.2, 0.2) + view.error.broom }
    if view.stones[1] and math.random(3) > 1 then
      target = view.stones[math.random(#view.stones)]
      how.speed = view.ice:weightFor(view.ice.length + (#view.noTick > 0 and between(-2, 4) or 9))
    end
    return hogline.aim(target, how) or hogline.aim({ x = 0, y = 0 }, how)
  end,
  sweep = function(stone, _, view)
    return stone.travelled + view.ice:runOut(stone.speed) < view.ice:runOut(view.shot.speed)
  end,
  chooseOption = function(view, question)
    local stands = question.choices[2]
    return (#stands.stones + view.stonesLeft + math.random(2)) % 2 == 0 and stands or "putBack"
  end,
}
