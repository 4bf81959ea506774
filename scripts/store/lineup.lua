-- Reads a player as it is named: "human", "ada", "ada,bold=0.8" or "program:COMMAND".
local errors = require("base.errors")
local fail = require("base.errors").fail
local json = require("base.json")
local library = require("store.library")
local strings = require("base.strings")
local tables = require("base.tables")

local lineup = {}

lineup.HUMAN = "human"

---The players that were typed on the command line. No file can add to them.
---@alias Typed table<string, true>

---@param choice string
---@return string? command
local function commandIn(choice)
  local isProgram = choice:lower():find("^program:")
    and not errors.try(library.find, "opponent", choice)
  return isProgram and choice:sub(#"program:" + 1) or nil
end

---The last word before the address that is not an option is most often the program's own file.
---@param command string
---@return string
local function programName(command)
  local name
  for word in command:gsub("%S*{%l+}.*", ""):gmatch("[^%s'\"]+") do
    local isOption = word:find("^[^%a./~]") or word:find("=")
    if not isOption and (not name or word:find("[./]")) then
      name = word:match("([^/.]+)[^/]*$") or name
    end
  end
  return strings.tidy(name or "program", 30)
end

---@param settings string such as ",bold=0.8,hits=1"
---@return table<string, number>
local function knobsIn(settings)
  if settings:find("=%s*[+-]?%d+,%d") then
    fail('"%s" has a decimal comma: write 0.8, and not 0,8', settings:sub(2))
  end
  local set = {}
  for setting in settings:gmatch(",%s*([^,%s][^,]*)") do
    local name, text = setting:match("^([%w_]+)%s*=%s*(.-)%s*$")
    if not name then fail('a knob is set as in ada,bold=0.8, but this has "%s"', setting) end
    if set[name] then fail("the knob %s is set twice", name) end
    set[name] = tonumber(text) or fail('the knob %s must be a number, got "%s"', name, text)
  end
  return set
end

---A file's own name may have a comma in it.
---@param choice string
---@return Entry
---@return table<string, number>? knobs
local function opponentIn(choice)
  for comma in (choice .. ","):reverse():gmatch("(),") do
    local last = #choice + 1 - comma
    local entry = errors.try(library.find, "opponent", (choice:sub(1, last):gsub("%s+$", "")))
      or errors.try(library.find, "opponent", choice:sub(1, last))
    local set = entry and knobsIn(choice:sub(last + 1))
    if entry and set then return entry, next(set) and set or nil end
  end
  return library.find("opponent", (choice:gsub(",%s*[%w_]+%s*=.*", "")))
end

---Its knobs are as typed, until players.check has seen them.
---@param choice string
---@param typed? Typed
---@return Player
function lineup.player(choice, typed)
  if choice:lower() == lineup.HUMAN then return { kind = "person", name = "You" } end
  local command = commandIn(choice)
  if command then
    if not (typed and typed[choice]) then
      fail("a program plays only in match, arena or the window, when named on the command line")
    end
    if not command:find("%S") then
      fail("program: needs a command, as in 'program:python3 player.py {host} {port}'")
    end
    return { kind = "program", name = strings.capitalised(programName(command)), command = command }
  end
  local entry, set = opponentIn(choice)
  if entry.path:find("%.py$") then
    fail("an opponent's file is Lua. For Python, write 'program:python3 %s {host} {port}'", choice)
  end
  return { kind = "script", name = strings.capitalised(entry.name), path = entry.path, knobs = set }
end

---For a command that only a script can serve.
---@param choice string
---@return Player
function lineup.opponent(choice)
  local player = lineup.player(choice)
  return player.kind == "script" and player or fail("this needs an opponent, and not a person")
end

---@param set? table<string, number>
---@return string such as ",bold=0.8", which follows a name
function lineup.settings(set)
  local text = ""
  for _, name in ipairs(tables.keys(set or {})) do
    text = ("%s,%s=%s"):format(text, name, json.number(assert(set)[name]))
  end
  return text
end

---@param player Player an opponent or a program
---@return string as a table of results has it
function lineup.label(player)
  if not player.path then return player.name:lower() end
  return library.nameOf(player.path) .. lineup.settings(player.knobs)
end

return lineup
