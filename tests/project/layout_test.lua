-- Reads every `require` in the scripts, to keep their dependencies pointing one way.
local files = require("base.files")
local lu = require("luaunit")
local scratch = require("support.scratch")
local watch = require("ui.live.watch")

local T = {}

local FOLDER = files.home .. "/scripts"
-- A folder may require only those of a lower layer.
local LAYERS = {
  { "hogline" },
  { "base" },
  { "curling" },
  { "rules", "modes", "overlays" },
  { "match" },
  { "players" },
  { "turn", "store" },
  { "analysis", "text", "bonspiel" },
  { "card", "api", "practice", "report", "friends" },
  { "ui", "arena", "digital", "server" },
  { "commands", "page" },
  { "main" },
}
local AI_FOLDER = files.home .. "/ai/lib"
local AI_LAYERS = { { "search" }, { "sweepers" }, { "champion" }, { "skip" } }
local UI_LAYERS =
  { { "kit" }, { "overlays" }, { "rink", "live", "tuning" }, { "game" }, { "screens" } }

local function eachRequire(visit, folder)
  local count = 0
  folder = folder or FOLDER
  for _, path in ipairs(watch.luaFiles({ folder })) do
    local from = path:sub(#folder + 2, -5):gsub("/", ".")
    for name in scratch.read(path):gsub("%-%-[^\n]*", ""):gmatch('require%("([^"]+)"') do
      count = count + 1
      visit(from, name)
    end
  end
  lu.assertTrue(count > (folder == FOLDER and 300 or 50))
end

local function checkLayers(layers, pattern, isWhole, within)
  local heights = {}
  for height, layer in ipairs(layers) do
    for _, folder in ipairs(layer) do
      heights[folder] = height
    end
  end
  eachRequire(function(from, name)
    local own, other = from:match(pattern), name:match(pattern)
    if isWhole then lu.assertNotNil(heights[own], from .. " is in no layer") end
    if heights[own] and heights[other] and own ~= other then
      lu.assertTrue(heights[other] < heights[own], ("%s may not require %s"):format(from, name))
    end
  end, within)
end

function T.testFoldersDependOneWay() checkLayers(LAYERS, "^%a+", true) end

function T.testTheWindowsPartsDependOneWay() checkLayers(UI_LAYERS, "^ui%.(%a+)") end

function T.testTheOpponentsLibrariesDependOneWay() checkLayers(AI_LAYERS, "^%a+", true, AI_FOLDER) end

function T.testTheSearchAndTheSweepersNeedNothingPrivate()
  local isGeneral = { search = true, sweepers = true }
  eachRequire(function(from, name)
    if isGeneral[from:match("^%a+")] and name ~= "hogline" then
      lu.assertTrue(isGeneral[name:match("^(%a+)%.")], ("%s may not require %s"):format(from, name))
    end
  end, AI_FOLDER)
end

function T.testOnlyThePlatformRequiresLuv()
  eachRequire(function(from, name)
    if name == "luv" then lu.assertStrContains(from, "base.platform.") end
  end)
end

function T.testNothingReachesIntoAnOpponentOrKnowsRulesByName()
  eachRequire(function(from, name)
    lu.assertNil(
      name:match("^champion") or name:match("^search%.") or name:match("^sweepers%."),
      from
    )
    if name:match("^rules%.") then
      lu.assertTrue(from:match("^rules%.") ~= nil or from == "match.rulesfile", from)
    end
  end)
end

function T.testOnlyPlayersKnowTheirKindsAndOnlyTheTurnMakesViews()
  for _, path in ipairs(watch.luaFiles({ FOLDER })) do
    local text = not path:find("/players/") and scratch.read(path) or ""
    for _, kind in ipairs(require("players").KINDS) do
      lu.assertNil(text:match('kind [=~]?= "' .. kind .. '"'), path)
    end
  end
  eachRequire(function(from, name)
    if name == "players.facts" then
      lu.assertTrue(from == "turn.view" or from:find("^players%.") ~= nil, from)
    end
  end)
end

function T.testTheRinkKnowsNothingOfMatches()
  eachRequire(function(from, name)
    if from:match("^ui%.rink") then lu.assertNotEquals(name, "match.state", from) end
  end)
end

return T
