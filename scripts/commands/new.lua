-- hogline new: starts an opponent in the user's mod folder.
local files = require("base.files")
local json = require("dkjson")
local library = require("store.library")
local setup = require("store.setup")

local command = {}

---@param parser table
function command.describe(parser)
  parser:description("Write a working opponent into your mod folder, ready to change.")
  parser:argument("name", "Letters, digits, - or _.")
end

---Points the Lua language server at our annotations, for an editor opened on the mod folder.
local function offerCompletion()
  local path = files.modFolder() .. "/.luarc.json"
  if files.kind(path) then return end
  local settings = {
    ["runtime.version"] = "Lua 5.4",
    ["workspace.library"] = { files.home .. "/scripts", files.home .. "/ai/lib" },
  }
  files.write(
    path,
    json.encode(settings, { indent = true, keyorder = { "runtime.version" } }) .. "\n"
  )
end

---@param args { name: string }
function command.run(args)
  local name = args.name:gsub("%.lua$", "")
  library.checkNewName(name)
  if name:lower() == setup.HUMAN then
    error('"human" means a person playing: choose another name', 0)
  end
  local taken = library.named("opponent", name)
  if taken then
    error(('there is already an opponent named "%s", at %s'):format(taken.name, taken.path), 0)
  end

  local path = ("%s/%s.lua"):format(library.userFolder("opponent"), name)
  files.write(path, files.read(files.home .. "/assets/new_opponent.lua", 64 * 1024))
  offerCompletion()
  -- ./run says how it was started, so that the advice can be pasted.
  local program = os.getenv("HOGLINE_COMMAND") or arg[0]
  print(("Wrote %s\n"):format(path))
  print(("Try it:    %s match %s club"):format(program, name))
  print(("Watch it:  %s --red %s --yellow club"):format(program, name))
  print("While you watch, press O to see its thinking, and save the file to change it in mid-end.")
end

return command
