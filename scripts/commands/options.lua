-- The options that several commands share.
local files = require("base.files")
local platform = require("base.platform")
local process = require("players.process")
local results = require("arena.results")
local settings = require("store.settings")
local setup = require("store.setup")
local state = require("match.state")
local strings = require("base.strings")

local options = {}

local RANGES = setup.RANGES

options.INTERRUPTED = 130
options.PLAYER =
  "an opponent's name or path, with any knobs as in ada,bold=0.8; team:NAME; or 'program:COMMAND'."

---The part of argparse that is used here.
---@class Parser
---@field [string] fun(self: Parser, ...: unknown): Parser

---@param name string
---@param range Range
---@return fun(text: string): number?, string?
function options.within(name, range)
  return function(text)
    local value = tonumber(text)
    if value and range.isWhole then value = math.tointeger(value) end
    if value and value >= range[1] and value <= range[2] then return value end
    local kind = range.isWhole and "whole number" or "number"
    local cause = "%s must be a %s from %.14g to %.14g, got '%s'"
    return nil, cause:format(name, kind, range[1], range[2], text)
  end
end

---@param parser Parser
---@param usage string such as "--mode NAME"
---@param help string
---@return Parser option
function options.add(parser, usage, help)
  local name, argname = usage:match("(%S+) (%S+)")
  return parser:option(name, help):argname(argname)
end

---@param parser Parser
---@param usage string such as "--think SECONDS"
---@param help string
---@param range Range
---@return Parser option
function options.number(parser, usage, help, range)
  return options.add(parser, usage, help):convert(options.within(usage:match("%S+"), range))
end

---@param parser Parser
---@param usage string such as "--games N"
---@param help string
---@param most integer
---@param least? integer by default 1
---@return Parser option
function options.count(parser, usage, help, most, least)
  return options.number(parser, usage, help, { least or 1, most, isWhole = true })
end

---Adds an option that names a file to write, and the flag without which none is written over.
---@param parser Parser
---@param usage string such as "--plot FILE.svg"
---@param help string
---@param names? string of all the options that the flag is for, if there are more
---@return Parser option
function options.output(parser, usage, help, names)
  local option = options.add(parser, usage, help)
  parser:flag(
    "--overwrite",
    ("Let %s replace a file that is there."):format(names or usage:match("%S+"))
  )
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
  options.add(parser, "--ice NAME", "hammer, drawweight, sweep, fcv1, worlds, your own, or a path.")
  options
    .add(parser, "--set KNOB=VALUE", "Turn a knob, as in curl=0.03. May be repeated.")
    :count("*")
end

---@param parser Parser
function options.rules(parser)
  local levels = "exact, league, elite, your own, or a path. Games default to league."
  options.add(parser, "--level NAME", "How much is uncertain: " .. levels)
  options.add(
    parser,
    "--rules NAME",
    "Instead of the mode's: standard, doubles, your own, or a path."
  )
end

---@param parser Parser
function options.throwers(parser)
  options.add(parser, "--red THROWERS", "A shooting percentage such as 60, or team:NAME.")
  options.add(parser, "--yellow THROWERS", "The same for the other team.")
end

---@param parser Parser
function options.limits(parser)
  local time = ("An opponent's time for a call (default %d)."):format(process.DEFAULT_THINK)
  local memory = ("An opponent's memory (default %d)."):format(process.DEFAULT_MEMORY)
  options.number(parser, "--think SECONDS", time, RANGES.think)
  options.number(parser, "--memory MB", memory, RANGES.memory)
end

---@param parser Parser
function options.jobs(parser)
  local jobs =
    options.count(parser, "--jobs N", "How many at once. By default, one for each core.", 256)
  jobs:default(tostring(math.min(platform.cores(), 256))):show_default(false)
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
  local modes = "hammer, drawweight, sweep, regulation, doubles, digital, your own, or a path."
  options.add(parser, "--mode NAME", modes)
  options.rules(parser)
  options.number(parser, "--scenario N", "Which of the mode's scenarios.", RANGES.scenario)
  options.ice(parser)
  options.number(parser, "--ends N", "How many ends, before any extra ones.", RANGES.ends)
  options.number(parser, "--seed N", "One seed always gives the same misses.", RANGES.seed)
  local hammer = "Who has the first hammer, with no toss or last-stone draw."
  options.add(parser, "--hammer TEAM", hammer):convert(team)
  local misses = "Scale the opponents' misses: 0 is perfect, and 1 is the default."
  options.number(parser, "--error SCALE", misses, RANGES.error)
  options.limits(parser)
end

return options
