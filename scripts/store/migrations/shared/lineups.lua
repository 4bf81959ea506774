-- For records and bonspiels, in which a team once had only a scale on the level's misses.
local levels = require("store.levels")
local modes = require("store.modes")
local percentages = require("curling.percentages")
local shape = require("base.shape")

---@param team unknown as stored, whose `error` becomes a line-up of one who misses as much
---@param terms table<string, any> as stored
return function(team, terms)
  local scale = shape.table(team, "a team").error
  team.error = nil
  if shape.number(0, 3)(scale or 1, "error") == 1 then return end
  local mode = modes.check(terms.mode)
  local level = levels.check(terms.level)
  local draw, hit = percentages.of({
    run = scale * mode.runError * level.weightError,
    line = scale * mode.broomError * level.lineError,
  }, level)
  team.lineup = { { draw = draw, hit = hit } }
end
