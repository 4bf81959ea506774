-- The options that several commands share.
local chance = require("base.chance")
local files = require("base.files")
local modes = require("store.modes")
local platform = require("base.platform")
local process = require("players.process")
local results = require("arena.results")
local settings = require("store.settings")
local state = require("match.state")
local strings = require("base.strings")

local options = {}

options.INTERRUPTED = 130
options.PLAYER =
  "an opponent's name or path, with any knobs as in ada,bold=0.8, or 'program:COMMAND'."

---The part of argparse that is used here.
---@class Parser
---@field [string] fun(self: Parser, ...: unknown): Parser

---Adds an option that takes a number.
---@param parser Parser
---@param usage string such as "--ends N"
---@param help string
---@param min number
---@param max number
---@param whole? boolean
function options.number(parser, usage, help, min, max, whole)
  local name, argname = usage:match("(%S+) (%S+)")
  parser:option(name, help):argname(argname):convert(options.within(name, min, max, whole))
end

---@param name string
---@param min number
---@param max number
---@param whole? boolean
---@return fun(text: string): number?, string?
function options.within(name, min, max, whole)
  return function(text)
    local value = tonumber(text)
    if value and whole then value = math.tointeger(value) end
    if value and value >= min and value <= max then return value end
    local kind = whole and "whole number" or "number"
    return nil, ("%s must be a %s from %.14g to %.14g, got '%s'"):format(name, kind, min, max, text)
  end
end

---Adds an option that names a file to write, and the flag without which none is written over.
---@param parser Parser
---@param usage string such as "--plot FILE.svg"
---@param help string
---@return Parser option
function options.output(parser, usage, help)
  local name, argname = usage:match("(%S+) (%S+)")
  local option = parser:option(name, help):argname(argname)
  parser:flag("--overwrite", ("Let %s replace a file that is there."):format(name))
  return option
end

---Refuses before any work is done.
---@param path? string
---@param args { overwrite?: boolean }
---@return { replace?: boolean } for files.write
function options.checkOutput(path, args)
  local how = { replace = args.overwrite, advice = "choose another name, or add --overwrite" }
  if path then files.checkPlace(path, how) end
  return how
end

---@param parser Parser
function options.ice(parser)
  parser
    :option("--ice", "hammer, drawweight, sweep, fcv1, worlds, one of your own, or a path.")
    :argname("NAME")
  parser
    :option("--set", "Turn a knob, as in curl=0.03. May be repeated.")
    :argname("KNOB=VALUE")
    :count("*")
end

---@param parser Parser
function options.rules(parser)
  parser
    :option(
      "--level",
      "How much is uncertain: exact, league, elite, your own, or a path. Games default to league."
    )
    :argname("NAME")
  parser
    :option("--rules", "Instead of the mode's: standard, doubles, your own, or a path.")
    :argname("NAME")
end

---@param parser Parser
function options.limits(parser)
  local time = ("An opponent's time for a call (default %d)."):format(process.DEFAULT_THINK)
  local memory = ("An opponent's memory (default %d)."):format(process.DEFAULT_MEMORY)
  options.number(parser, "--think SECONDS", time, 0.01, 3600)
  options.number(parser, "--memory MB", memory, 8, 65536, true)
end

---@param parser Parser
function options.jobs(parser)
  parser
    :option("--jobs", "How many at once. By default, one for each core.")
    :argname("N")
    :default(tostring(math.min(platform.cores(), 256)))
    :show_default(false)
    :convert(options.within("--jobs", 1, 256, true))
end

---@param parser Parser
function options.resume(parser)
  parser:flag("--resume", "Reuse stored games whose code cannot be checked, such as a program's.")
end

---@param text string
---@return Shard?
---@return string?
local function readShard(text)
  local index, count = text:match("^(%d+)/(%d+)$")
  index, count = math.tointeger(tonumber(index or "")), math.tointeger(tonumber(count or ""))
  if index and count and index >= 1 and index <= count and count <= results.MOST_SHARDS then
    return { index = index, count = count }
  end
  return nil,
    ("--shard must be I/N, with I from 1 to N and N up to %d, got '%s'"):format(
      results.MOST_SHARDS,
      text
    )
end

---@param parser Parser
---@param help string
function options.shard(parser, help)
  parser:option("--shard", help):argname("I/N"):convert(readShard)
end

---@param ... string? players, as they were given on the command line
---@return Typed
function options.typed(...)
  local typed = {}
  for _, choice in pairs({ ... }) do
    typed[choice] = true
  end
  return typed
end

---./run says how it was started, so that advice can be pasted.
---@param ... string|integer arguments
---@return string a command line
function options.toType(...)
  local words = { os.getenv("HOGLINE_COMMAND") or arg[0] }
  for _, word in ipairs({ ... }) do
    local home, rest = files.shorten(tostring(word)):match("^(~/)(.*)")
    table.insert(words, (home or "") .. strings.quoted(rest or files.shorten(tostring(word))))
  end
  return table.concat(words, " ")
end

---@param parser Parser
function options.grades(parser)
  parser:flag(
    "--grades",
    "Tell each call, how it was thrown and its grade, in your settings' words."
  )
end

---@param args { grades?: boolean }
---@return Dialect?
function options.dialect(args) return args.grades and settings.load({}) or nil end

---@param text string
---@return hogline.Team?, string?
local function team(text)
  if state.OTHER[text:lower()] then return text:lower() end
  return nil, ("--hammer must be red or yellow, got '%s'"):format(text)
end

---@param parser Parser
function options.game(parser)
  local number = options.number
  parser
    :option(
      "--mode",
      "hammer, drawweight, sweep, regulation, doubles, digital, one of your own, or a path."
    )
    :argname("NAME")
  options.rules(parser)
  number(
    parser,
    "--scenario N",
    "Which of the mode's scenarios, if it has any.",
    1,
    modes.MOST_SCENARIOS,
    true
  )
  options.ice(parser)
  number(parser, "--ends N", "How many ends, before any extra ones.", 1, modes.MOST_ENDS, true)
  number(
    parser,
    "--seed N",
    "One seed always gives the same toss and the same errors.",
    0,
    chance.LARGEST_SEED,
    true
  )
  parser
    :option("--hammer", "Who has the first hammer, with no toss or last-stone draw.")
    :argname("TEAM")
    :convert(team)
  number(
    parser,
    "--error SCALE",
    "Scale the opponents' misses: 0 is perfect, and 1 is the default.",
    0,
    3
  )
  options.limits(parser)
end

return options
