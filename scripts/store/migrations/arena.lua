local shape = require("base.shape")

---@param players integer
---@param isGauntlet? boolean
---@param game integer its index
---@return table<hogline.Team, integer> the players' numbers, as format 2 drew them
local function seating(players, isGauntlet, game)
  local pairings = {}
  for first = 1, isGauntlet and 1 or players do
    for second = first + 1, players do
      table.insert(pairings, { first, second })
    end
  end
  local pairing = pairings[(game - 1) // 2 % #pairings + 1]
  return { red = pairing[2 - game % 2], yellow = pairing[1 + game % 2] }
end

---@type Migration[]
return {
  -- 2 keeps the terms and the plays, which cannot be had now.
  {},
  -- 3 always names the level, and files that were read in play go by a player's number and not its colour.
  {
    file = function(data)
      local tournament = shape.table(data.tournament, "tournament")
      tournament.level = tournament.level or "exact"
    end,
    line = function(line, heading)
      if not line.helpers then return end
      local game = shape.number(1, 1e15, true)(line.game, "game")
      local helpers = shape.table(line.helpers, "helpers")
      local numbers = seating(#heading.tournament.players, heading.tournament.gauntlet, game)
      line.helpers =
        { [tostring(numbers.red)] = helpers.red, [tostring(numbers.yellow)] = helpers.yellow }
    end,
  },
}
