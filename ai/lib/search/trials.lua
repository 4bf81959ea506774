-- Perfect throws that are tried by the hundred, and of which only a few become shots. They are kept
-- in lists that are used again and again, since making a table costs as much as playing a throw.
local decision = require("search.decision")
local hogline = require("hogline")

local trials = {}

---Fill the lists from the start, with numbers that can be thrown, and set `count`.
---@class search.Trials
---@field count integer
---@field speeds number[]
---@field brooms number[]
---@field turns integer[]

---@return search.Trials
function trials.new() return { count = 0, speeds = {}, brooms = {}, turns = {} } end

---@param self search.Trials
---@param now search.Decision whose judge is a network
---@return number[] values with the sweeping that every call counts on
function trials.play(self, now)
  local speeds, brooms, turns = self.speeds, self.brooms, self.turns
  for left = #speeds, self.count + 1, -1 do
    speeds[left] = nil
    brooms[left] = nil
    turns[left] = nil
  end
  local shots = hogline.packShots({
    team = now.view.team,
    speed = speeds,
    broom = brooms,
    turn = turns,
    sweep = now.hands.sweep,
  })
  return decision.play(now, shots, now.judge):values()
end

---@param self search.Trials
---@param now search.Decision
---@param index integer
---@param value number
---@return hogline.Shot
function trials.shot(self, now, index, value)
  local shot = decision.shot(now, self.speeds[index], self.brooms[index], self.turns[index])
  shot.value = value
  return shot
end

return trials
