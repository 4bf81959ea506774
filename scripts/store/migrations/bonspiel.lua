local errors = require("base.errors")
local giveLineup = require("store.migrations.shared.lineups")
local levels = require("store.levels")
local platform = require("base.platform")
local record = require("store.record")
local roster = require("players.roster")
local setup = require("store.setup")
local shape = require("base.shape")
local tables = require("base.tables")
local terms = require("store.terms")

---@param folder string
---@return Terms? of any game that has begun
local function ofFirstGame(folder)
  for _, name in ipairs(platform.list(folder)) do
    local match = name:find("^game") and errors.try(record.read, folder .. "/" .. name)
    if match then return match.start end
  end
end

---@type Migration[]
return {
  -- 2 keeps its terms whole. 1 only named them, and the files may have changed since its first game.
  -- It also has line-ups.
  {
    file = function(data, path)
      local named = shape.record(setup.fields("mode rules level ice ends error"))(data.game, "game")
      local choices = tables.copy({ level = levels.EXACT, yellow = roster.HUMAN }, named)
      data.terms = terms.stored(ofFirstGame(assert(path):match("^(.*)/")) or setup.terms(choices))
      data.game = nil
      for _, team in ipairs(shape.table(data.teams, "teams")) do
        giveLineup(team, data.terms)
      end
    end,
  },
}
