-- What a game's screens and its server say to each other: JSON objects, each with a `type`. Neither side trusts
-- the other, so every message is checked against its shape here.
local fail = require("base.errors").fail
local hogline = require("hogline")
local levels = require("store.levels")
local library = require("base.library")
local plays = require("store.plays")
local shape = require("base.shape")
local strings = require("base.strings")

local protocol = {}

-- Both sides throw each stone on their own engine, so they must be of one release.
protocol.VERSION = hogline.VERSION
protocol.MOST_ENDS = 12
protocol.SHOUTS = { "Good curling!", "Good shot", "Unlucky", "Hurry hard!", "Thanks", "Good game" }
protocol.WITHDRAWN = "the invitation was cancelled"
-- Times that the brooms go down or come up, for one stone.
protocol.MOST_STROKES = 200
protocol.LONGEST_NAME = 20

---@param digits integer
---@return Shape
local function hex(digits)
  return function(value, name)
    local fits = type(value) == "string" and #value == digits and not value:find("[^0-9a-f]")
    -- The value may be most of a secret, so it is not repeated.
    return fits and value or fail("%s must be %d hex digits", name, digits)
  end
end

protocol.ID = hex(20)
protocol.SECRET = hex(32)

---@type Shape
function protocol.NAME(value, name)
  return strings.tidy(shape.text(value, name), protocol.LONGEST_NAME):match("^%s*(.-)%s*$")
end

---@type Shape
local function bundledMode(value, name)
  return shape.oneOf(table.unpack(library.bundledNames("mode")))(value, name)
end

---@param field string
---@param check Shape
---@return Field
local function optional(field, check) return { field, check, required = false } end

local COUNT = shape.number(0, 100000, true)
local SECONDS = shape.number(0, 1000)
local CALL = shape.whole(plays.callFields())
local RELEASE = shape.record({ { "isStroked", shape.switch }, { "isTimed", shape.switch } })
local SHOUT = shape.number(1, #protocol.SHOUTS, true)
local SLIP = shape.whole({ { "speed", shape.number(-10, 10) }, { "broom", shape.number(-10, 10) } })

---What the host has chosen.
---@class Offer
---@field mode string
---@field level Level
---@field ends integer
---@field ice string its name
---@field knobs hogline.Knobs
---@field invitation string the secret of the other seat

protocol.OFFER = shape.whole({
  { "mode", bundledMode },
  { "level", levels.check },
  { "ends", shape.number(1, protocol.MOST_ENDS, true) },
  { "ice", protocol.NAME },
  { "knobs", shape.table },
  { "invitation", protocol.SECRET },
})

---A throw or a choice, for the play of that number in that game of the series.
---@class Act
---@field round integer
---@field number integer
---@field choice? string or "concede"
---@field called? hogline.Shot as it was let go, before any error of the level's
---@field planned? hogline.Shot
---@field release? Release

local ACT = {
  { "round", COUNT },
  { "number", COUNT },
  optional("choice", shape.label),
  optional("called", CALL),
  optional("planned", CALL),
  optional("release", RELEASE),
}
protocol.ACT = shape.whole(ACT)

---@class GameStanding
---@field round integer
---@field names table<hogline.Team, string>
---@field present table<hogline.Team, boolean>
---@field hasJoined boolean the friend has
---@field score hogline.Points
---@field endNumber integer
---@field actor? hogline.Team unless the game is over
---@field wantsRematch? hogline.Team

local STANDING = {
  { "round", COUNT },
  { "names", shape.byTeam(protocol.NAME) },
  { "present", shape.byTeam(shape.switch) },
  { "hasJoined", shape.switch },
  { "score", shape.byTeam(COUNT) },
  { "endNumber", COUNT },
  optional("actor", shape.team),
  optional("wantsRematch", shape.team),
}
protocol.STANDING = shape.whole(STANDING)

local AIM = { { "shot", CALL }, { "isDelivering", shape.switch } }
local GLIMPSE = shape.whole({
  { "from", SECONDS },
  { "release", SLIP },
  { "doubt", SLIP },
  { "runDoubt", SECONDS },
})
local FACTOR = shape.number(0.1, 10)

---A play as anyone may see it, and how the ice reads after it.
---@class Reported
---@field play table as in a record
---@field read? Factors

local REPORTED = shape.whole({
  { "play", shape.table },
  optional("read", shape.whole({ { "friction", FACTOR }, { "curl", FACTOR } })),
})

---A stone that is sliding.
---@class Flying: Act
---@field strokes number[] when the brooms went down, came up, and so on
---@field time number up to which its sweeping is settled
---@field glimpse? Glimpse the sweepers' latest
---@field shot? hogline.Slip as it really left the hand, once anyone could see that

local SIGHT = { optional("glimpse", GLIMPSE), optional("shot", SLIP) }

---@param kinds table<string, Field[]>
---@return fun(message: table): table<string, any>
local function reader(kinds)
  local shapes = {}
  for name, fields in pairs(kinds) do
    shapes[name] = shape.whole({ { "type", shape.text }, table.unpack(fields) })
  end
  return function(message)
    local check = shapes[message.type] or fail("a message has no type that is known")
    return check(message, "a message")
  end
end

protocol.fromScreen = reader({
  hello = {
    { "version", shape.label },
    optional("secret", protocol.SECRET),
    optional("name", protocol.NAME),
    optional("offer", protocol.OFFER),
    -- The plays that it has already, of that round. Without them, it wants only the standing.
    optional("round", COUNT),
    optional("plays", COUNT),
  },
  aim = AIM,
  act = ACT,
  sweep = {
    { "number", COUNT },
    { "time", SECONDS },
    { "areDown", shape.switch },
    optional("isDone", shape.switch),
  },
  shout = { { "shout", SHOUT } },
  name = { { "name", protocol.NAME } },
  rematch = { { "round", COUNT } },
  withdraw = {},
  ping = {},
})

protocol.fromServer = reader({
  standing = { optional("team", shape.team), table.unpack(STANDING) },
  -- The heading comes with a round's first plays, and the whole truth with its last.
  plays = {
    { "round", COUNT },
    { "first", COUNT },
    { "plays", shape.list(REPORTED, 0, 4000) },
    optional("heading", shape.table),
    optional("record", shape.table),
  },
  stone = {
    { "strokes", shape.list(SECONDS, 0, protocol.MOST_STROKES) },
    { "time", SECONDS },
    SIGHT[1],
    SIGHT[2],
    table.unpack(ACT),
  },
  sweep = { { "time", SECONDS }, { "areDown", shape.switch }, table.unpack(SIGHT) },
  aim = AIM,
  shout = { { "shout", SHOUT }, { "team", shape.team } },
  refusal = {
    { "cause", shape.label },
    -- The act that did not count.
    optional("number", COUNT),
    optional("isFinal", shape.switch),
  },
  pong = {},
})

return protocol
