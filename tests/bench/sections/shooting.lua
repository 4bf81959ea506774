-- What players shoot, by our own grades, beside the percentages that they are given.
local files = require("base.files")
local marks = require("sections.marks")
local strings = require("base.strings")
local tools = require("sections.tools")

local shooting = {}

-- Who calls, in which game, and how many times as many ends it takes to throw as many stones.
local SETTINGS = {
  { "rival", "--mode hammer --level league", 2 },
  { "champion", "--mode hammer --level league", 2 },
  { "rival", "--mode regulation --level league", 1 },
  { "champion", "--mode regulation --level elite", 1 },
}
local GAMES = 4

---@param percents (number|string)[]
---@param ends integer of eight stones each
---@param seed integer
---@return string a table, in which each cell has the draws and then the hits
function shooting.table(percents, ends, seed)
  local rows = { { "Given", table.unpack(percents) } }
  for _, setting in ipairs(SETTINGS) do
    local opponent, options, times = table.unpack(setting)
    local row = { ("`%s %s`"):format(opponent, options) }
    for _, percent in ipairs(percents) do
      local path = ("%s/given/%s-%s.lua"):format(files.modFolder(), opponent, percent)
      local text = "return { opponent = %q, players = { { draw = %s, hit = %s } } }"
      files.write(path, text:format(opponent, percent, percent), { replace = true })
      local team = strings.quoted("team:" .. path)
      local arguments = ("%s %s %s --seed %d"):format(team, team, options, seed)
      local _, _, results =
        tools.arena(arguments, GAMES, { ends = math.ceil(times * ends / GAMES) })
      local found = marks.of(results)
      local draws = 100 * marks.mean(found, "shooting:draws")
      table.insert(row, ("%.0f, %.0f"):format(draws, 100 * marks.mean(found, "shooting:hits")))
    end
    table.insert(rows, row)
  end
  return tools.table(rows)
end

return shooting
