-- A pair of sweepers. At each new look at the stone they plan their sweeping, as carefully as they
-- are told to, and they follow that plan until the next look.
local eye = require("sweepers.eye")
local plans = require("sweepers.plans")
local policy = require("sweepers.policy")
local stages = require("sweepers.stages")

local sweepers = {}

-- Seconds. Times that are this close are the same.
local INSTANT = 1e-6

---@class sweepers.Care
---@field decide fun(view: hogline.View): search.Decision whose judge, a network, values each plan
---@field plans sweepers.Plans what they try where they know just how the stone was thrown
---@field stages sweepers.Stages and where they are in doubt

---@param care? sweepers.Care without any they play nothing out, and go by eye
---@return fun(stone: hogline.SlidingStone, t: number, view: hogline.View): boolean an opponent's `sweep`
function sweepers.new(care)
  if not care then return eye.sweep end
  local now, called, seen, windows
  return function(stone, t, view)
    if t == 0 then
      now = care.decide(view)
      called = assert(view.shot)
      if view.isLastStoneDraw then
        now.judge = plans.CLOSENESS
        called = assert(policy.swept(view, called))
      end
      seen = {}
      windows = stone.doubt and {} or plans.best(now, stone, called.turn, care.plans)
    end
    local release = stone.release
    if release and (release.speed ~= seen.speed or release.broom ~= seen.broom) then
      seen = release
      windows = stages.next(now, stone, t, called, windows, care.stages)
    end
    local last = windows[#windows]
    return last ~= nil and t >= last[1] - INSTANT and t < last[2] - INSTANT
  end
end

return sweepers
