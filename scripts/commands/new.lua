-- hogline new: starts an opponent, a team, rules or an overlay in the user's mod folder.
local dkjson = require("dkjson")
local fail = require("base.errors").fail
local files = require("base.files")
local library = require("base.library")
local options = require("commands.options")
local roster = require("players.roster")
local shape = require("base.shape")
local starters = require("store.starters")
local strings = require("base.strings")
local tables = require("base.tables")

local command = {}

local ADVICE = {
  opponent = [[
Try it:    HOGLINE match NAME club
Watch it:  HOGLINE --red NAME --yellow club
While you watch, press O to see its thinking, and save the file to change it in mid-end.]],
  team = [[
Try it:   HOGLINE match team:NAME club
Play it:  HOGLINE --yellow team:NAME
While you play, save the file to change its line-up in mid-end.]],
  rules = [[
Try them:   HOGLINE match rival club --rules NAME
Play them:  HOGLINE --rules NAME
While you play, save the file to change them in mid-end.]],
  overlay = [[
See it:  HOGLINE, then Esc in a game, Overlays, and switch on NAME.
While you play, save the file to change what it draws.]],
}

---@param parser Parser
function command.describe(parser)
  parser:description("Write a working opponent into your mod folder, ready to change.")
  parser:argument("name", "Any that would do for a file.")
  options.add(parser, "--from NAME", "Start from a copy of a bundled one, such as rival or coach.")
  parser:flag("--team", "Write a team instead: a line-up of throwers, and who calls for them.")
  parser:flag("--rules", "Write rules for the game instead.")
  parser:flag("--overlay", "Write an overlay instead, which draws over the game.")
end

---Points the Lua language server at our annotations, for an editor opened on the mod folder.
local function offerCompletion()
  local path, folders =
    files.modFolder() .. "/.luarc.json", { files.home .. "/scripts", files.home .. "/ai/lib" }
  if files.kind(path) then return end
  local config = { ["runtime.version"] = "Lua 5.4", ["workspace.library"] = folders }
  files.write(
    path,
    dkjson.encode(config, { indent = true, keyorder = { "runtime.version" } }) .. "\n"
  )
end

---@param args { name: string, team?: boolean, rules?: boolean, overlay?: boolean, from?: string }
function command.run(args)
  local kind = "opponent"
  for _, flag in ipairs({ "team", "rules", "overlay" }) do
    if args[flag] and kind ~= "opponent" then fail("choose --%s or --%s, not both", kind, flag) end
    if args[flag] then kind = flag end
  end
  local from = args.from and args.from:lower():gsub("^" .. roster.TEAM, "")
  if kind == "opponent" and tables.includes(library.bundledNames("team"), from) then
    kind = "team"
  end
  from = from and shape.oneOf(table.unpack(library.bundledNames(kind)))(from, "--from")
  local path = starters.write(kind, args.name, from)
  offerCompletion()
  local words = { HOGLINE = options.toType(), NAME = strings.quoted(library.nameOf(path)) }
  print(("Wrote %s\n\n%s"):format(path, (ADVICE[kind]:gsub("%u+", words))))
end

return command
