-- The command line. Each command is a file here with `describe(command)` and `run(args)`.
local argparse = require("argparse")
local files = require("base.files")
local hogline = require("hogline")
local tables = require("base.tables")

local commands = {}

local NAMES = {
  "play",
  "match",
  "arena",
  "merge",
  "why",
  "review",
  "tune",
  "test",
  "selfplay",
  "replay",
  "analyse",
  "odds",
  "report",
  "connect",
  "serve",
  "join",
  "new",
  "measure",
  "bench",
  "run",
}

---argparse would keep the last of two values. It has no setting for a whole parser.
---@param command Parser
local function refuseRepeats(command)
  for _, option in
    ipairs(command._options --[[@as table[] ]])
  do
    if option._maxargs > 0 then option:overwrite(false) end
  end
end

---@param wanted string the only command that need be loaded, if it is one
---@return Parser
local function newParser(wanted)
  local parser = argparse("hogline", "Curling: play it, tune the ice, and write opponents for it.")
  parser:usage("Usage: hogline [COMMAND] [OPTIONS]"):command_target("command"):help_max_width(80)
  parser:epilog("With no command, hogline plays. Try: hogline match --help")
  parser:flag("--version", "Show the version and exit."):action(function()
    print("hogline " .. hogline.VERSION)
    os.exit(0)
  end)
  for _, name in ipairs(tables.includes(NAMES, wanted) and { wanted } or NAMES) do
    local command = parser:command(name):help_max_width(80)
    require("commands." .. name).describe(command)
    refuseRepeats(command)
  end
  return parser
end

---@param words string[]
---@return integer status
local function dispatch(words)
  local first = words[1] or "--"
  if first == "help" then words = words[2] and { words[2], "--help" } or { "--help" } end
  if first:sub(1, 1) == "-" and first ~= "-h" and first ~= "--help" and first ~= "--version" then
    table.insert(words, 1, "play")
  end
  local passedOn = first == "run" and require("commands.run").takeScriptArguments(words)
  local ok, args = newParser(words[1]):pparse(words)
  if not ok then
    io.stderr:write(("hogline: %s (see --help)\n"):format((args:gsub("\n", ". "))))
    return 2
  end
  args.passedOn = passedOn
  return require("commands." .. args.command).run(args) or 0
end

---@param arguments string[]
---@return integer status
function commands.main(arguments)
  local ok, result = pcall(dispatch, { table.unpack(arguments) })
  if ok then return result end
  io.stderr:write("hogline: ", files.shorten(tostring(result)), "\n")
  return 1
end

return commands
