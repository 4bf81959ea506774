-- Makes the draw of a bonspiel, and keeps it in a file that never changes.
local bracket = require("bonspiel.bracket")
local chance = require("base.chance")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local json = require("base.json")
local library = require("store.library")
local lineup = require("store.lineup")
local modes = require("store.modes")
local platform = require("base.platform")
local setup = require("store.setup")
local shape = require("base.shape")
local tables = require("base.tables")
local teams = require("store.teams")

local draw = {}

draw.SIZES = { 8, 16 }
-- The person's place. As the top seed, they meet a weak team first and the strongest last.
draw.PERSON = 1

local FORMAT, LARGEST = 1, 256 * 1024
-- Rating points: what an unknown opponent is seeded as, and the luck of the draw.
local UNKNOWN, LUCK = 1200, 150

---@class Draw
---@field seed integer
---@field game Choices for every game in it
---@field teams Entrant[] each pair meets in the first round

local GAME = {
  { "mode", shape.text },
  { "rules", shape.text },
  { "level", shape.text },
  { "ice", shape.text },
  { "ends", shape.number(1, modes.MOST_ENDS, true) },
  { "error", shape.number(0, 3) },
}
local FILE = shape.whole({
  { "hogline", shape.oneOf("bonspiel") },
  { "format", shape.number(1, FORMAT, true) },
  { "seed", shape.number(0, 1e15, true) },
  { "game", shape.record(GAME) },
  { "teams", shape.list(teams.ENTRANT, 8, 16) },
})

---@generic T
---@param list T[]
---@param key fun(item: T, index: integer): number
---@return T[]
local function sortedBy(list, key)
  local sorted, keys = tables.copy(list), {}
  for i, item in ipairs(list) do
    keys[item] = key(item, i)
  end
  table.sort(sorted, function(a, b) return keys[a] < keys[b] end)
  return sorted
end

---@param seed integer
---@return Entrant[] the bundled teams by lot, with one of each style first
local function invited(seed)
  local seen = {}
  local shuffled = sortedBy(teams.list(), function(_, i) return chance.uniform(seed, 1, i) end)
  return sortedBy(shuffled, function(team, i)
    local isFirst, style = not seen[team.style or ""], team.style or ""
    seen[style] = true
    return isFirst and i - #shuffled or i
  end)
end

---@param size integer
---@param guests string[]
---@param seed integer
---@return Entrant[] all but the person, with no name twice
local function field(size, guests, seed)
  local list, taken = {}, { You = true }
  local function add(entrant)
    if #list == size - 1 or taken[entrant.name] then return end
    list[#list + 1], taken[entrant.name] = entrant, true
  end
  for _, guest in ipairs(guests) do
    local player = lineup.opponent(guest)
    local name = taken[player.name] and ("%s %d"):format(player.name, #list + 1) or player.name
    add({ name = name, opponent = library.reference("opponent", player.path) })
  end
  for _, team in ipairs(invited(seed)) do
    add(team)
  end
  return list
end

---@return string
function draw.folder() return files.modFolder() .. "/bonspiels" end

---Raises an error if its game cannot be set up.
---@param choices Choices
---@param size integer
---@param guests string[] opponents of the user's own
---@return string folder
function draw.create(choices, size, guests)
  local seed, game, entrants = choices.seed or chance.freshSeed(), {}, {}
  if #guests >= size then fail("a draw of %d has room for %d of your opponents", size, size - 1) end
  for _, each in ipairs(GAME) do
    game[each[1]] = choices[each[1]]
  end
  setup.terms(tables.copy(game, { yellow = setup.HUMAN }))
  local ranked = sortedBy(
    field(size, guests, seed),
    function(team, i) return LUCK * chance.uniform(seed, 2, i) - (team.rating or UNKNOWN) end
  )
  for place, rank in ipairs(bracket.seeding(size)) do
    entrants[place] = ranked[rank - 1] or { name = "You" }
  end
  local data = { hogline = "bonspiel", format = FORMAT, seed = seed, game = game, teams = entrants }
  local folder = ("%s/%s"):format(draw.folder(), files.freshName())
  files.write(folder .. "/draw.json", json.encode(data, { "hogline", "format", "name" }) .. "\n")
  return folder
end

---@return string[] folders with the newest first
function draw.list()
  local found, times = {}, {}
  for _, name in ipairs(platform.list(draw.folder())) do
    local folder = draw.folder() .. "/" .. name
    local stat = platform.stat(folder .. "/draw.json")
    found[#found + 1], times[folder] = stat.kind and folder or nil, stat.time
  end
  return sortedBy(found, function(folder) return -times[folder] end)
end

---@param folder string
---@return Draw
function draw.read(folder)
  local path = folder .. "/draw.json"
  return errors.within({ file = path }, function()
    local data = json.decode(files.read(path, LARGEST))
    files.checkFormat(data.format, FORMAT)
    data = FILE(data, "the draw")
    if #data.teams % 8 ~= 0 then fail("has %d teams, and needs 8 or 16", #data.teams) end
    for place, team in ipairs(data.teams) do
      if (place == draw.PERSON) ~= (team.opponent == nil) then
        fail("teams[%d]: every team but the first, which is yours, needs an opponent", place)
      end
    end
    return data
  end)
end

return draw
