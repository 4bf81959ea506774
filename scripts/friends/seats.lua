-- This player's seats in games with friends: a file for each, in friends/ in the mod folder.
local archive = require("store.archive")
local errors = require("base.errors")
local files = require("base.files")
local formats = require("store.formats")
local json = require("base.json")
local links = require("friends.links")
local platform = require("base.platform")
local protocol = require("friends.protocol")
local shape = require("base.shape")
local strings = require("base.strings")

local seats = {}

local LARGEST = 64 * 1024

---@class Place
---@field page string the address of its server's
---@field id string
---@field secret? string unless it only watches, and so has no file
---@field invitation? string the friend's secret, if this is the host
---@field offer? Offer until the server has the game
---@field team? hogline.Team
---@field takenAt? integer by os.time
---@field standing? GameStanding as it was last heard
---@field shown? { round: integer, plays: integer } that have been watched here
---@field thrown? Act that has left the hand, and that the server has yet to acknowledge

local COUNT = shape.number(0, 100000, true)
local FILE = shape.record({
  { "page", function(value, name) return links.page(shape.text(value, name)) end, required = true },
  { "id", protocol.ID, required = true },
  { "secret", protocol.SECRET, required = true },
  { "invitation", protocol.SECRET },
  { "team", shape.team, required = true },
  { "takenAt", shape.number(0, 1e11, true), required = true },
  { "standing", protocol.STANDING, required = true },
  { "shown", shape.whole({ { "round", COUNT }, { "plays", COUNT } }) },
  { "thrown", protocol.ACT },
})

---@param id? string
---@return string of that seat's file, or else of their folder
local function pathOf(id)
  return files.modFolder() .. "/friends" .. (id and "/" .. id .. ".json" or "")
end

---@param seat Place
---@param round integer
---@return string path of that game's record, once it is over
function seats.recordOf(seat, round)
  return ("%s/friend-%s-%d.json"):format(archive.folder(), seat.id, round)
end

---@param id string
---@return Place?
function seats.read(id)
  local path = pathOf(id)
  if not files.kind(path) then return nil end
  return errors.within(
    { file = path },
    function()
      return FILE((formats.upgrade("seat", json.decode(files.read(path, LARGEST)))), "a seat")
    end
  )
end

---@param seat Place
function seats.write(seat)
  if not (seat.secret and seat.standing) then return end
  local text = json.encode(formats.stamped("seat", seat), { "hogline", "format" }) .. "\n"
  -- Nobody else on this machine is to read the secrets.
  platform.makeFolder(pathOf(), true)
  files.write(pathOf(seat.id), text, { replace = true })
end

---@param seat Place
function seats.forget(seat) os.remove(pathOf(seat.id)) end

---@return Place[] the last used first
---@return Problem? with one that was passed over
function seats.list()
  local list = {}
  local times = {}
  local problem
  for _, name in ipairs(platform.list(pathOf())) do
    local id = name:match("^(%x+)%.json$")
    local seat, failure = errors.try(seats.read, id or "none")
    problem = problem or failure
    if seat then
      table.insert(list, seat)
      times[seat] = platform.stat(pathOf(id)).time
    end
  end
  table.sort(
    list,
    function(a, b) return times[a] > times[b] or times[a] == times[b] and a.id < b.id end
  )
  return list, problem
end

---@param page string
---@param terms Terms
---@return Place the host's, in a game that its server has yet to hear of
function seats.offer(page, terms)
  local function fresh(bytes) return strings.hex(platform.randomBytes(bytes)) end
  local seat = { page = page, id = fresh(10), secret = fresh(16), invitation = fresh(16) }
  seat.offer = protocol.OFFER({
    mode = terms.modeFile.name,
    level = terms.level,
    ends = terms.ends,
    ice = terms.iceFile.name,
    knobs = terms.knobs,
    invitation = seat.invitation,
  }, "a game")
  return seat
end

---Whoever has a seat in a game takes it, by any of its links. The seat's secret goes only to its own server.
---@param link string
---@return Place
function seats.byLink(link)
  local linked = links.read(link)
  return seats.read(linked.id) or linked --[[@as Place]]
end

return seats
