-- Runs the Lua in the manual, and checks that the manual leaves nothing out.
local files = require("base.files")
local hogline = require("hogline")
local json = require("dkjson")
local lu = require("luaunit")
local platform = require("base.platform")
local scratch = require("support.scratch")

local T = {}

local function page(name) return scratch.read(files.home .. "/" .. name) end

local function pages()
  local names = { "README.md" }
  for _, name in ipairs(platform.list(files.home .. "/docs")) do
    names[#names + 1] = name:match("%.md$") and "docs/" .. name
  end
  return names
end

local function match(...)
  local status, output, errors = scratch.hogline("match", "--json", ...)
  lu.assertEquals(status, 0, errors)
  local result = json.decode(output)
  lu.assertEquals(result.faults, { red = 0, yellow = 0 }, errors)
  return result
end

-- A script must print what its `-->` comments say.
local function runScript(path, code)
  local expected = {}
  for line in code:gmatch("%-%-> ([^\n]*)") do
    expected[#expected + 1] = line .. "\n"
  end
  local status, output, errors = scratch.hogline("run", path)
  lu.assertEquals({ status, (output:gsub("\t", " ")) }, { 0, table.concat(expected) }, errors)
end

local AS_A_KIND = [[
local players = require("players")
table.insert(players.KINDS, 1, "hogger")
players.kinds.hogger = dofile(arg[1])
os.exit(require("commands").main({ "match", "hogger", "club", "--mode", "doubles", "--ends", "2" }))
]]

local function playAsKind(path)
  local status, _, errors = scratch.hogline("run", scratch.write("kind.lua", AS_A_KIND), path)
  lu.assertEquals({ status, errors }, { 0, "" })
end

local function openAsScreen(path)
  local driver = require("support.driver").open({})
  local navigation = require("ui.kit.navigation")
  navigation.modules.hello = dofile(path)
  navigation.go(driver.ui, "hello")
  driver:frame()
  driver:sees("Hello")
  driver:close()
end

local function drawAsOverlay(code)
  local path = scratch.put(files.modFolder() .. "/overlays/example.lua", code)
  local driver = require("support.driver").open({ hammer = "yellow", yellow = "human" })
  driver.settings.overlays = { "example" }
  driver:keys("Return")
  driver:sees("of 5 in the house")
  driver:hold("key", "Space", 1.3)
  driver:waitForPhase("aiming")
  driver:close()
  os.remove(path)
end

function T.testEveryExampleWorks()
  local examples = 0
  for _, name in ipairs(pages()) do
    for code in page(name):gmatch("```lua\n(.-)```") do
      local path, kind = scratch.write("example.lua", code), code:match("^%-%- (%a-)s/")
      examples = examples + 1
      if code:find("^%-%- scripts/players/kinds/") then
        playAsKind(path)
      elseif code:find("^%-%- scripts/ui/screens/") then
        openAsScreen(path)
      elseif code:find("chooseShot") then
        match(path, "club", "--seed", 1)
      elseif kind == "position" then
        lu.assertEquals(scratch.hogline("analyse", path, "--ai", "club"), 0)
      elseif kind == "overlay" then
        drawAsOverlay(code)
      elseif kind == "team" then
        match("team:" .. path, "club", "--ends", 1)
      elseif kind then
        match("club", "club", "--" .. (kind == "rule" and "rules" or kind), path)
      else
        runScript(path, code)
      end
    end
  end
  lu.assertTrue(examples >= 10)
end

function T.testTheFittedWeightsMakeAJudgeThatLikesToCount()
  lu.assertEquals(scratch.hogline("selfplay", "club", "--games", 6, "--out", "games.npy"), 0)
  local status, _, errors =
    scratch.run("/usr/bin/python3", "-c", page("docs/improve.md"):match("```python\n(.-)```"))
  lu.assertEquals(status, 0, errors)
  local judge = hogline.network({ { weights = dofile(scratch.root .. "/weights.lua") } })
  local stones = { { x = 0, y = 0, team = "red" } }
  lu.assertTrue(hogline.judge(stones, "red", judge) > hogline.judge(stones, "yellow", judge))
end

function T.testTheManualStaysShort()
  local words = 0
  for _, name in ipairs(pages()) do
    words = words + select(2, page(name):gsub("%S+", ""))
  end
  lu.assertTrue(#pages() <= 18, #pages())
  lu.assertTrue(words < 22000, words)
end

function T.testEveryPublicNameIsInTheManual()
  for name in pairs(hogline) do
    lu.assertStrContains(page("docs/api.md"), "hogline." .. name)
  end
  for name in pairs(require("skip")) do
    lu.assertStrContains(page("docs/opponents.md"), "skip." .. name)
  end
end

function T.testTheKnobTableMatchesTheEngine()
  local presets = require("support.scenes")
  for _, knob in ipairs(require("match.knobs")) do
    local cells = {
      knob.choices and table.concat(knob.choices, " or ")
        or ("%g to %g"):format(knob.min, knob.max),
    }
    for _, name in ipairs({ "hammer", "fcv1" }) do
      local value = presets.ice[name][knob.name]
      cells[#cells + 1] = knob.choices and value or ("%.4g"):format(value)
    end
    lu.assertStrContains(
      page("docs/ice.md"):match("| `" .. knob.name .. "` |[^\n]*"),
      table.concat(cells, " | ")
    )
  end
end

local function hasHeading(text, anchor)
  for heading in text:gmatch("\n#+ ([^\n]*)") do
    if heading:lower():gsub("[^%w -]", ""):gsub(" ", "-") == anchor then return true end
  end
  return false
end

function T.testLinksLeadSomewhere()
  for _, name in ipairs(pages()) do
    for file, anchor in page(name):gsub("%]%(https:", ""):gmatch("%]%(([^)#]*)#?([^)]*)") do
      local target = file == "" and name or (name:match("^.*/") or "") .. file
      local link = ("%s: %s#%s"):format(name, file, anchor)
      lu.assertNotNil(files.kind(files.home .. "/" .. target), link)
      lu.assertTrue(anchor == "" or hasHeading(page(target), anchor), link)
    end
  end
end

return T
