-- Makes the draw of a bonspiel, and keeps it in a file that never changes.
local archive = require("store.archive")
local bracket = require("bonspiel.bracket")
local chance = require("base.chance")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local formats = require("store.formats")
local json = require("base.json")
local library = require("base.library")
local platform = require("base.platform")
local players = require("players")
local roster = require("players.roster")
local rulesfile = require("match.rulesfile")
local setup = require("store.setup")
local shape = require("base.shape")
local tables = require("base.tables")
local teams = require("store.teams")
local terms = require("store.terms")

local draw = {}

draw.SIZES = { 8, 16 }
-- The person's place. As the top seed, they meet a weak team first and the strongest last.
draw.PERSON = 1

local LARGEST = 16 * 1024 * 1024
-- Rating points: what an unknown opponent is seeded as, and the luck of the draw.
local UNKNOWN, LUCK = 1200, 150

---@class Draw
---@field seed integer
---@field terms StoredTerms
---@field sources? table<string, string> of its rules, unless they are bundled
---@field teams Entrant[] each pair meets in the first round

---@type Shape
local function sourceText(value, name)
  return type(value) == "string" and value or shape.refuse(name, "text", value)
end

local FILE = shape.whole({
  { "seed", shape.number(0, 1e15, true) },
  { "terms", shape.whole(terms.fields()) },
  { "sources", shape.map(sourceText), required = false },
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
  local shuffled = sortedBy(teams.bundled(), function(_, i) return chance.uniform(seed, 1, i) end)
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
    local player = roster.opponent(guest)
    players.check(player, {})
    if taken[player.name] then player.name = ("%s %d"):format(player.name, #list + 1) end
    add(teams.entrant(player))
  end
  for _, team in ipairs(invited(seed)) do
    add(team)
  end
  return list
end

---@return string
function draw.folder() return files.modFolder() .. "/bonspiels" end

---@param choices Choices
---@return Terms
local function termsNamed(choices)
  return setup.terms({
    mode = choices.mode,
    rules = choices.rules,
    level = choices.level,
    ice = choices.ice,
    set = choices.set,
    ends = choices.ends,
    error = choices.error,
    yellow = roster.HUMAN,
  })
end

---Raises an error if its game cannot be set up.
---@param choices Choices
---@param size integer
---@param guests string[] opponents and teams of the user's own
---@return string folder
function draw.create(choices, size, guests)
  if #guests >= size then fail("a draw of %d has room for %d of your opponents", size, size - 1) end
  local seed = choices.seed or chance.freshSeed()
  local chosen = termsNamed(choices)
  local entrants = {}
  local ranked = sortedBy(
    field(size, guests, seed),
    function(team, i) return LUCK * chance.uniform(seed, 2, i) - (team.rating or UNKNOWN) end
  )
  local red = roster.player(choices.red or roster.HUMAN, choices.typed)
  local person = { name = "You", lineup = players.isLocal(red) and red.lineup or nil }
  for place, rank in ipairs(bracket.seeding(size)) do
    entrants[place] = ranked[rank - 1] or person
  end
  local data = formats.stamped("bonspiel", { seed = seed, teams = entrants })
  data.terms = terms.stored(chosen)
  for name, text in pairs(terms.rulesSources(chosen.rules)) do
    data.sources = data.sources or {}
    data.sources[name] = text or nil
  end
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

---@param stored StoredTerms
---@param sources? table<string, string> of rules that are not bundled
---@return Terms
local function restore(stored, sources)
  local restored = terms.restore(stored)
  local rules = restored.rules
  if not sources then
    local bundled = library.bundled("rules", rules.name).path
    if rules.path == "" and files.kind(bundled) then rules.path = bundled end
    restored.rules = archive.findRules(rules)
    return restored
  end
  if rules.path == "" then
    local ending = sources[rules.name .. ".lua"] and ".lua" or "/init.lua"
    rules.path = ("%s/%s%s"):format(library.userFolder("rules"), rules.name, ending)
  end
  rules.sources = {}
  for name, text in pairs(sources) do
    rules.sources[rules.path:match("^.*/") .. name] = text
  end
  rules.scoring = rulesfile.load(rules).scoring
  return restored
end

---@param folder string
---@return Draw
function draw.read(folder)
  local path = folder .. "/draw.json"
  return errors.within({ file = path }, function()
    local data = formats.upgrade("bonspiel", json.decode(files.read(path, LARGEST)), path)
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

---Raises an error if its games cannot be played.
---@param folder string
---@return Terms of every game in it, whatever has become of the files that they came from
function draw.terms(folder)
  local data = draw.read(folder)
  return restore(data.terms, data.sources)
end

return draw
