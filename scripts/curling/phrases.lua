-- Reads a call as a skip says it: "out-turn draw to the top four", "hit the shot stone and roll left".
local fail = require("base.errors").fail
local strings = require("base.strings")
local tables = require("base.tables")

local phrases = {}

local LONGEST = 200

---A place on the sheet, or the stone that lies there.
---@class Description
---@field words string[] that its name in places.lua must have
---@field side? "left"|"right"
---@field team? "red"|"yellow"|"ours"|"theirs"
---@field rank? integer among the stones in the house
---@field isInHouse? boolean
---@field isOnTeeLine? boolean
---@field isBehindGuard? boolean

---@class Phrased
---@field kind ShotKind
---@field turn? "in-turn"|"out-turn"
---@field weight? string as in weights.lua
---@field removed? integer stones, at least
---@field shooter? "house"|"stays"|"out"
---@field blanks? boolean
---@field target Description of the stone to be hit, frozen to, guarded or come around
---@field place Description where the thrown stone stops, or in a tap or a raise the other one

-- What each says of the call, and then the ways of saying it.
local OF_THE_CALL = {
  { { turn = "in-turn" }, "in turn", "inturn" },
  { { turn = "out-turn" }, "out turn", "outturn" },
  { { kind = "draw" }, "draw" },
  { { kind = "comeAround" }, "come around", "comearound", "around", "behind", "bury" },
  { { kind = "freeze" }, "freeze" },
  { { kind = "tap" }, "tap", "tap back", "bump" },
  { { kind = "raise" }, "raise", "promote" },
  { { kind = "tick" }, "tick" },
  { { kind = "takeout" }, "takeout", "take out", "hit", "remove" },
  { { kind = "hitAndRoll" }, "roll" },
  { { kind = "peel" }, "peel", "clear" },
  { { kind = "double" }, "double" },
  { { kind = "double", removed = 3 }, "triple" },
  { { kind = "runBack" }, "run back", "runback" },
  { { kind = "through" }, "through", "throw through", "throw away", "throw it away" },
  { { shooter = "house" }, "roll in" },
  { { shooter = "stays" }, "stay", "stick" },
  { { shooter = "out" }, "roll out" },
  { { blanks = true }, "blank", "to blank" },
  { { weight = "guard" }, "guard weight" },
  { { weight = "top" }, "top house weight" },
  { { weight = "tee" }, "tee weight", "draw weight" },
  { { weight = "back" }, "back house weight", "back line weight" },
  { { weight = "hack" }, "hack" },
  { { weight = "board" }, "board", "bumper" },
  { { weight = "control" }, "control" },
  { { weight = "normal" }, "normal" },
  { { weight = "peel" }, "peel weight" },
}
local OF_A_PLACE = {
  { { word = "button" }, "button", "pin", "tee", "lid" },
  { { word = "four" }, "four", "4" },
  { { word = "eight" }, "eight", "8" },
  { { word = "twelve" }, "twelve", "12" },
  { { word = "top" }, "top", "front" },
  { { word = "back" }, "back" },
  { { word = "side" }, "side" },
  { { word = "biter" }, "biter" },
  { { word = "wing" }, "wing" },
  { { word = "guard" }, "guard" },
  { { word = "centre" }, "centre", "center" },
  { { word = "corner" }, "corner" },
  { { word = "tight" }, "tight" },
  { { word = "long" }, "long", "high" },
  { { isInHouse = true }, "house", "rings" },
  { { isOnTeeLine = true }, "tee line" },
  { { isBehindGuard = true }, "buried", "under cover" },
  { { side = "left" }, "left" },
  { { side = "right" }, "right" },
  { { team = "red" }, "red" },
  { { team = "yellow" }, "yellow" },
  { { team = "ours" }, "our", "ours", "own", "my" },
  { { team = "theirs" }, "their", "theirs" },
  { { rank = 1 }, "shot" },
  { { rank = 2 }, "second", "second shot" },
  { { rank = 3 }, "third", "third shot" },
}
local ONWARD = { to = true, into = true, onto = true, ["for"] = true, ["back to"] = true }
local FILLERS =
  "a an the of on in at and with it stone stones rock rocks one weight foot ft throw play"
local LONGEST_SAYING = 3

-- Pairs of kinds that make one shot, as in "draw around the guard".
local COMBINED = {
  ["draw comeAround"] = "comeAround",
  ["takeout hitAndRoll"] = "hitAndRoll",
  ["double takeout"] = "double",
  ["double peel"] = "double",
  ["raise takeout"] = "runBack",
  ["runBack takeout"] = "runBack",
  ["runBack double"] = "runBack",
}

---@type table<string, { says: table<string, any>, isOfCall?: boolean }>
local SAYINGS = {}
for _, list in ipairs({ OF_THE_CALL, OF_A_PLACE }) do
  for _, row in ipairs(list) do
    for i = 2, #row do
      SAYINGS[row[i]] = { says = row[1], isOfCall = list == OF_THE_CALL }
    end
  end
end
for filler in FILLERS:gmatch("%S+") do
  SAYINGS[filler] = { says = {} }
end

---@param into table<string, any>
---@param says table<string, any>
---@param saying string
local function take(into, says, saying)
  for field, value in pairs(says) do
    if field == "word" then
      table.insert(into.words, value)
    elseif (into[field] or value) == value then
      into[field] = value
    else
      into[field] = COMBINED[into[field] .. " " .. value]
        or fail('"%s" does not go with what comes before it: give one shot at a time', saying)
    end
  end
end

---@param words string[]
---@param at integer
---@return string saying the longest that begins there
---@return integer words that it takes
local function sayingAt(words, at)
  for count = math.min(LONGEST_SAYING, #words - at + 1), 1, -1 do
    local saying = table.concat(words, " ", at, at + count - 1)
    if SAYINGS[saying] or ONWARD[saying] then return saying, count end
  end
  local example = 'as in "out-turn draw to the top four" or "hit the shot stone, hack weight"'
  return fail('"%s" is not a word of a call, %s', words[at], example), 0
end

---What comes before any "to" is a stone, unless the shot needs none.
---@param call Phrased
local function sortOut(call)
  local first = call.target
  local isAStone = first.team or first.rank
  if not call.kind then
    local said = table.concat(first.words, " ") .. table.concat(call.place.words, " ")
    call.kind = said:find("guard") and "guard" or "draw"
    if call.shooter or call.blanks then call.kind = "takeout" end
  end
  if call.kind == "guard" and isAStone then
    call.place.words = first.words
    first.words = {}
  elseif (call.kind == "guard" or call.kind == "draw") and not isAStone then
    table.move(first.words, 1, #first.words, #call.place.words + 1, call.place.words)
    call.place = tables.copy(first, call.place)
    call.target = { words = {} }
  end
end

---@param text string
---@return Phrased
function phrases.read(text)
  if #text > LONGEST then fail("a call in words may be up to %d letters long", LONGEST) end
  local words = {}
  -- A keyboard may have made a hyphen into a dash.
  for word in strings.folded(text):gsub("\u{2010}", "-"):gsub("–", "-"):gmatch("[^%s%p]+") do
    table.insert(words, word)
  end
  local call = { target = { words = {} }, place = { words = {} } }
  local described = call.target
  local hasMeaning = false
  local at = 1
  while words[at] do
    local saying, count = sayingAt(words, at)
    local known = SAYINGS[saying]
    if call.kind == "hitAndRoll" and known and known.says.kind == "comeAround" then
      -- Any guard will do to roll behind.
      call.place.isBehindGuard = true
      described = { words = {} }
    elseif known then
      take(known.isOfCall and call or described, known.says, saying)
      hasMeaning = hasMeaning or next(known.says) ~= nil
    end
    if saying == "roll" or not known and call.kind ~= "freeze" then described = call.place end
    at = at + count
  end
  if not hasMeaning then fail('say which shot, as in "out-turn draw to the top four"') end
  sortOut(call)
  return call
end

return phrases
