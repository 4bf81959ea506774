-- Lets `require` look in any folder. In package.path, ? stands for the module's name and ; ends an entry,
-- and Lua has no way to quote them. This is loaded before anything can be required.
local modules = {}

local QUOTED = { ["?"] = "<question mark>", [";"] = "<semicolon>" }
local UNQUOTED = { ["<question mark>"] = "?", ["<semicolon>"] = ";" }

---As Lua's own searcher, but for the quoting.
---@param name string
---@return function|string chunk or where it looked
---@return string? path
local function search(name)
  local stem = name:gsub("%.", "/")
  local tried = {}
  for entry in package.path:gmatch("[^;]+") do
    local path = entry:gsub("%?", { ["?"] = stem }):gsub("<[%a ]+>", UNQUOTED)
    local file <close> = io.open(path)
    if file then
      local chunk, reason = loadfile(path)
      return chunk or error(reason, 0), path
    end
    table.insert(tried, ("no file '%s'"):format(path))
  end
  return table.concat(tried, "\n\t")
end

---@param folder string to look in before any other
function modules.addFolder(folder)
  local quoted = folder:gsub("[?;]", QUOTED)
  package.path = ("%s/?.lua;%s/?/init.lua;%s"):format(quoted, quoted, package.path)
  package.searchers[2] = search
end

return modules
