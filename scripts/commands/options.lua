-- The options that several commands share.
local chance = require("base.chance")
local modes = require("store.modes")
local process = require("players.process")

local options = {}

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
    return nil,
      ("%s must be a %snumber from %.14g to %.14g, got '%s'"):format(
        name,
        whole and "whole " or "",
        min,
        max,
        text
      )
  end
end

---@param command table
function options.ice(command)
  command
    :option("--ice", "hammer, drawweight, sweep, fcv1, one of your own, or a path.")
    :argname("NAME")
  command
    :option("--set", "Turn a knob, as in curl=0.03. May be repeated.")
    :argname("KNOB=VALUE")
    :count("*")
end

---@param command table
function options.limits(command)
  command
    :option(
      "--think",
      ("An opponent's time for a call (default %d)."):format(process.DEFAULT_THINK)
    )
    :argname("SECONDS")
    :convert(options.within("--think", 0.01, 3600))
  command
    :option("--memory", ("An opponent's memory (default %d)."):format(process.DEFAULT_MEMORY))
    :argname("MB")
    :convert(options.within("--memory", 8, 65536, true))
end

---@param command table
function options.game(command)
  command
    :option("--mode", "hammer, drawweight, sweep, regulation, one of your own, or a path.")
    :argname("NAME")
  command
    :option("--scenario", "Which of the mode's scenarios, if it has any.")
    :argname("N")
    :convert(options.within("--scenario", 1, modes.MOST_SCENARIOS, true))
  options.ice(command)
  command
    :option("--ends", "How many ends, before any extra ones.")
    :argname("N")
    :convert(options.within("--ends", 1, modes.MOST_ENDS, true))
  command
    :option("--seed", "One seed always gives the same toss and the same errors.")
    :argname("N")
    :convert(options.within("--seed", 0, chance.LARGEST_SEED, true))
  command
    :option("--hammer", "Who has the first hammer, with no toss or last-stone draw.")
    :argname("TEAM")
    :convert(function(text)
      local team = text:lower()
      if team == "red" or team == "yellow" then return team end
      return nil, ("--hammer must be red or yellow, got '%s'"):format(text)
    end)
  command
    :option("--error", "Scale the opponents' misses: 0 is perfect, and 1 is the default.")
    :argname("SCALE")
    :convert(options.within("--error", 0, 3))
  options.limits(command)
end

return options
