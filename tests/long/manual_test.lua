-- Types the commands that the README, the manual and the manual page show, as a reader would: page by page,
-- in order, and each page in a new home. Then whatever command or benchmark they left out.
local files = require("base.files")
local lu = require("luaunit")
local platform = require("base.platform")
local scratch = require("support.scratch")
local strings = require("base.strings")

local T = {}

-- Any other command that fails, fails the test.
local NOT_RUN = {
  ["^%./run test"] = "runs this test",
  ["^%./run run tests/main%.lua"] = "runs other tests",
  ["^%./run web"] = "is how the browser's tests begin",
  ["^%.ci/"] = "is the linters",
  ["^cmake "] = "is in install_test.lua",
  ["sudo "] = "changes the system",
  ["^%S+ serve"] = "is in game/server_test.lua",
  ["^hogline join "] = "needs a friend",
  ["^hogline connect "] = "needs a real server",
  ["^hogline bench"] = "is run by tests/bench/measurements.lua",
}

-- What a page takes its reader to have. Each is made when a command first reads it.
local OWN = {
  { word = "ada", path = "$MODS/opponents/ada.lua", make = "hogline new ada" },
  { word = "game.json", make = "hogline match rival club --record game.json" },
  { word = "results.jsonl", make = "hogline arena rival club --out results.jsonl" },
  { word = "script.lua", make = [[echo 'assert(require("hogline").ice())' > script.lua]] },
}

-- For the capitals in a synopsis: by the word before, or else by their own name.
local AFTER = {
  ["--ice"] = "fcv1",
  ["--out"] = "out.npy",
  merge = "results.jsonl",
  new = "bea",
}
local EXAMPLES = {
  A = "ada",
  B = "club",
  RED = "ada",
  YELLOW = "club",
  OPPONENT = "ada",
  FILE = "game.json",
  POSITION = "07-double",
  HOST = "localhost",
  PORT = "10000",
  LINK = "link",
}

local LOG = scratch.write("log", "")
local BRIEF = ('#!/bin/sh\nexec %s run %s "$@"\n'):format(
  strings.quoted(platform.executable),
  strings.quoted(files.home .. "/tests/support/brief.lua")
)
local homes = 0

local function shell(home, line)
  local setting = 'cd "$0"; export HOME="$0" PATH="$0/bin:$PATH" BRIEF_LOG="$1"; unset XDG_DATA_HOME\n'
    .. 'MODS="$0/.local/share/hogline"\n'
  local status, output, errors = scratch.run("bash", "-ec", setting .. line, home, LOG)
  lu.assertEquals(status, 0, line .. "\n" .. errors)
  lu.assertNil(("\n" .. errors):find("\nhogline: "), line .. "\n" .. errors)
  lu.assertNotStrContains(errors, "forfeit", false, line)
  return output
end

-- It looks like a checkout.
local function newHome()
  homes = homes + 1
  local home = scratch.write(homes .. "/bin/hogline", BRIEF):match("^(.*)/bin/")
  local links = "chmod +x bin/hogline; ln -s bin/hogline run; ln -s %s/{ai,assets,tests} ."
  shell(home, links:format(strings.quoted(files.home)))
  return home
end

local function enter(home, line)
  for pattern in pairs(NOT_RUN) do
    if line:find(pattern) then return end
  end
  for _, own in ipairs(OWN) do
    local before = line:match("(%S*)%s+%S-%f[%w.]" .. own.word:gsub("%p", "%%%0") .. "%f[%W]")
    if before and before ~= "new" and before ~= "--record" and before ~= "--out" then
      shell(home, ('[ -e "%s" ] || { %s; }'):format(own.path or own.word, own.make))
    end
  end
  return shell(home, line)
end

-- A command in a sentence or a table, which may be only a name or a synopsis.
local function enterMention(home, mention)
  if mention:find("^%./run .*%f[%w]%u+%f[%W]") then mention = mention:gsub("^%./run", "hogline") end
  local name = mention:match("^hogline (%l+)")
  local isSynopsis = mention:find("[%s[]%u+%f[%W]") or mention:find("^hogline %l+$")
  if not isSynopsis then return enter(home, mention) end
  local help = select(2, scratch.hogline(name or mention:match("^%S+ %[?(%l+)"), "--help"))
  lu.assertStrContains(help, "Usage", false, mention)
  for option in mention:gmatch("%-%-%l+") do
    lu.assertStrContains(help, option, false, mention)
  end
  if mention:find("^hogline %l+$") then return end
  local line = mention:gsub(" %b[]", ""):gsub("OPPONENT%.%.%.", "A B"):gsub("%.%.%.", "")
  local previous
  line = line:gsub("%S+", function(word)
    if word == "FILE" and name == "run" then return "script.lua" end
    if word == "FILE" and mention:find("%-%-game ") then return "results.jsonl" end
    local example = word:find("^%u+$") and assert(AFTER[previous] or EXAMPLES[word], mention)
    previous = word
    return example
  end)
  -- `why` reads the latest arena.
  enter(home, name == "why" and "hogline arena rival club; " .. line or line)
end

local function saveMod(home, path, code)
  files.write(("%s/.local/share/hogline/%s"):format(home, path), code, { replace = true })
end

local function follow(page)
  local home = newHome()
  for path, code in page:gmatch("```lua\n%-%- (%l+/[%w-]+%.lua)[^\n]*(.-)```") do
    saveMod(home, path, code)
  end
  for prose, language, code in (page .. "```\n```"):gmatch("(.-)```(%l*)\n(.-)```") do
    for mention in prose:gmatch("`([^`]*)`") do
      if mention:find("^hogline ") or mention:find("^%./run ") then enterMention(home, mention) end
    end
    -- Once there is an Ada, each opponent that is shown is her next version.
    local hasAda = files.kind(home .. "/.local/share/hogline/opponents/ada.lua")
    if hasAda and language == "lua" and code:find("chooseShot") then
      saveMod(home, "opponents/ada.lua", code)
    end
    for line in (language == "sh" and code or ""):gmatch("[^\n]+") do
      enter(home, line)
    end
  end
end

local function followManualPage(page)
  local home, synopses = newHome(), 0
  for synopsis in page:match("# COMMANDS(.-)\n# "):gmatch("\n(%*[^\n]*)") do
    synopses = synopses + 1
    enterMention(home, "hogline " .. synopsis:gsub("%*", ""):gsub("_(%l+)_", string.upper))
  end
  lu.assertTrue(synopses > 10)
  for option, names in page:gmatch("\n%*(%-%-%l+)%* _name_\n\t([^\n]*)") do
    for name in names:gsub("^.*:", ""):gsub(" or ", " "):gmatch("%l+") do
      enter(home, ("hogline match club club %s %s"):format(option, name))
    end
  end
end

local function read(name) return scratch.read(files.home .. "/" .. name) end

function T.testTheReadme() follow(read("README.md")) end

for _, name in ipairs(platform.list(files.home .. "/docs")) do
  local reader = name:find("%.md$") and follow or name:find("%.scd$") and followManualPage
  -- The changelog also shows what no longer works.
  if reader and name ~= "changelog.md" then
    T["testPage_" .. name:gsub("%W", "_")] = function() reader(read("docs/" .. name)) end
  end
end

function T.testTheStartersKnobChangesItsCalls()
  local home = newHome()
  local function guards(player)
    return enter(home, ("hogline match %s ada --seed 1"):format(player)):lower():find("guard")
      ~= nil
  end
  lu.assertEquals({ guards("ada"), guards("ada,bold=1") }, { false, true })
end

-- Tests run in the order of their names, so this one is last.
function T.testWhateverThePagesLeftOut()
  local home = newHome()
  for _, name in ipairs(platform.list(files.home .. "/tests/bench")) do
    local path = "tests/bench/" .. name
    if name:find("%.lua$") then
      enter(
        home,
        read(path):find("chooseShot =") and "hogline match club " .. path or "./run run " .. path
      )
    end
  end
  enter(home, "hogline match 'program:hogline connect {host} {port} --ai club' club --mode digital")
  enter(home, "hogline play; hogline measure")
  for shard = 1, 2 do
    enter(home, ("hogline arena club club --shard %d/2 --out %d.jsonl"):format(shard, shard))
  end
  enter(home, "hogline merge 1.jsonl 2.jsonl --out all.jsonl")
  local count = 0
  for name in select(2, scratch.hogline("--help")):match("Commands:(.*)"):gmatch("\n   (%l+)") do
    count = count + 1
    local sign = name == "bench" and "run tests/bench/measurements" or name .. "%s"
    local isElsewhere = name == "serve" or name == "join"
    lu.assertTrue(
      isElsewhere or ("\n" .. scratch.read(LOG)):find("\n" .. sign) ~= nil,
      name .. " was never run"
    )
  end
  lu.assertTrue(count > 10)
end

return T
