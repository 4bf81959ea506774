-- hogline run: the user's own script, with the module and the whole standard library.
local files = require("base.files")
local icefiles = require("store.icefiles")
local ices = require("match.ices")
local modules = require("base.modules")
local options = require("commands.options")

local command = {}

---@param parser Parser
function command.describe(parser)
  parser:description("Run a Lua script that uses the engine.")
  parser:usage("Usage: hogline run [--ice NAME] [--set KNOB=VALUE] FILE [ARGS...]")
  parser:epilog(
    "--ice and --set change the script's default ice. All that follows FILE goes to the script, in `arg`."
  )
  parser:argument("file", 'A script. It can require "hogline".')
  options.ice(parser)
end

---Removes what follows the file's name, so that the script's options are not read as ours.
---@param words string[] beginning with "run"
---@return string[]
function command.takeScriptArguments(words)
  local file = 2
  while words[file] and words[file]:sub(1, 1) == "-" do
    file = file + ((words[file] == "--ice" or words[file] == "--set") and 2 or 1)
  end
  local taken = { table.unpack(words, file + 1) }
  for i = #words, file + 1, -1 do
    words[i] = nil
  end
  return taken
end

---@param args Choices
local function setDefaultIce(args)
  local knobs = icefiles.chosen(args, "hammer")
  local presets = require("hogline.presets")
  for _, name in ipairs({ "hogline", "hogline.end", "hogline.fit", "hogline.weights" }) do
    package.loaded[name] = nil
  end
  package.loaded["hogline.engine"] = require("hogline.core").bind(presets, ices.build(knobs))
end

---@param problem any
---@return string
local function withTraceback(problem)
  return (
    debug
      .traceback(tostring(problem), 2)
      :gsub("\n%s*%[C%]: in function 'xpcall'\n[^\n]*commands/run.lua.*$", "")
  )
end

---@param args Choices|{ file: string, passedOn: string[] }
function command.run(args)
  -- These must have the game's own default ice, and so come first.
  local testing = require("api.testing")
  local game = require("api.game")
  if args.ice or #args.set > 0 then setDefaultIce(args) end
  local script, reason = loadfile(args.file, "t")
  if not script then error(reason, 0) end
  package.loaded["hogline.testing"] = testing
  package.loaded["hogline.game"] = game
  -- The script may well have modules of its own with the names of ours.
  for name in pairs(package.loaded) do
    local folder = name:match("^[^.]+")
    if folder ~= "hogline" and files.kind(files.home .. "/scripts/" .. folder) then
      package.loaded[name] = nil
    end
  end
  modules.addFolder(args.file:match("^(.*)/") or ".")
  arg = { [-1] = arg[0], [0] = args.file, table.unpack(args.passedOn) }
  local ok, problem = xpcall(script, withTraceback, table.unpack(args.passedOn))
  if not ok then error(problem, 0) end
end

return command
