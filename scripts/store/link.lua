-- What a link holds: a position, or a game up to the close of an end, as JSON. It names only bundled
-- files, so that opening it runs nobody's code.
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local history = require("match.history")
local json = require("base.json")
local library = require("base.library")
local position = require("store.position")
local record = require("store.record")
local shape = require("base.shape")
local state = require("match.state")
local tables = require("base.tables")

local link = {}

-- In format 1 a position does not say its own, which is 2.
local FORMAT = 2

---@param kind Kind
---@param name unknown
---@return boolean
local function isBundled(kind, name) return tables.includes(library.bundledNames(kind), name) end

---A modder's own rules stay behind, and standard ones take their place.
---@param shared Position
---@return string
function link.ofPosition(shared)
  local data, stones = position.data(shared), {}
  for i, stone in ipairs(data.stones) do
    stones[i] = { x = stone.x, y = stone.y, team = stone.team, id = stone.id }
  end
  data.stones = stones
  data.rules = isBundled("rules", data.rules) and data.rules or nil
  if type(data.mode) == "table" then
    local rules = isBundled("rules", data.mode.rules) and data.mode.rules
    data.mode = tables.copy(data.mode, { rules = rules, ice = data.ice, opponent = "rival" })
  end
  return json.encode({ format = FORMAT, position = data })
end

---To be short, it leaves out whatever the engine can make again, and the calls of earlier ends.
---@param match Match
---@param count integer plays, up to the last of the end
---@return string
function link.ofEnd(match, count)
  local branch, moments = history.branch(match, count)
  local data = json.decode(record.text(branch))
  for i, play in ipairs(data.plays) do
    local made = moments[i].play
    if
      made.shot
      and json.encode((state.simulate(moments[i].before, made.shot))) == json.encode(made.after)
    then
      play.after = nil
    end
    if play["end"] ~= data.plays[count]["end"] then
      play.call, play.called = nil, nil
    end
  end
  data.occasion, data.inherited, data.rules.path = nil, nil, nil
  return json.encode({ format = FORMAT, game = data })
end

---@param data table<string, any>
---@return Position
local function openPosition(data)
  local named = { mode = data.mode, level = data.level, ice = data.ice or "", rules = data.rules }
  if type(data.level) == "table" then named.level = nil end
  if type(data.mode) == "table" then
    named.mode, named.rules = nil, data.rules or data.mode.rules
  end
  for kind, name in pairs(named) do
    if not isBundled(kind, name) then fail("its %s must be one of the game's own", kind) end
  end
  return position.new(position.upgrade(data), {})
end

---@param text string
---@return { position?: Position, match?: Match, first?: integer } with the play that begins the end
function link.open(text)
  return errors.within({ lead = "This link cannot be opened: " }, function()
    local data = json.decode(text)
    files.checkFormat(data.format, FORMAT)
    if data.position then
      return { position = openPosition(shape.table(data.position, "position")) }
    end
    local match = record.open(shape.table(data.game, "game"), true)
    local first = #match.plays
    while first > 1 and match.plays[first - 1].endNumber == match.plays[first].endNumber do
      first = first - 1
    end
    return { match = match, first = first }
  end)
end

return link
