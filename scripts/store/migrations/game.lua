local giveLineup = require("store.migrations.shared.lineups")
local levels = require("store.levels")
local library = require("base.library")
local modes = require("store.modes")
local shape = require("base.shape")
local tables = require("base.tables")

---@type Migration[]
return {
  -- 2 keeps the rules' verdicts. Before it there was only standard curling.
  {
    file = function(data)
      data.rules = { name = modes.STANDARD_RULES }
      data.unjudged = true
    end,
  },
  -- 3 keeps each stone's call, which cannot be had now, and always has a level.
  { file = function(data) data.level = data.level or levels.exact() end },
  -- 4 says how the rules score, which is known of the bundled ones alone, and has line-ups.
  {
    file = function(data)
      local rules = shape.table(data.rules, "rules")
      local isBundled = not rules.path
        and tables.includes(library.bundledNames("rules"), rules.name)
      rules.scoring = isBundled and "usual" or nil
      for _, player in pairs(shape.table(data.players, "players")) do
        giveLineup(player, data)
      end
    end,
  },
}
