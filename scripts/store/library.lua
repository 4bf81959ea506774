-- Finds opponents, ices and modes by name: the user's own first, then the bundled ones.
local files = require("base.files")
local uv = require("luv")

local library = {}

---@alias Kind "opponent"|"ice"|"mode"|"position"
---@class Entry
---@field name string
---@field path string the file to load
---@field bundled boolean

local LADDER = { club = 1, rival = 2, champion = 3 }
local BUNDLED = {
  opponent = "/ai",
  ice = "/scripts/hogline/ices",
  mode = "/scripts/modes",
  position = "/assets/drills",
}

---@param kind Kind
---@return string
function library.userFolder(kind) return files.modFolder() .. "/" .. kind .. "s" end

---@param file string
---@return string
function library.nameOf(file)
  return (file:gsub("/init%.lua$", ""):match("[^/]*$"):gsub("%.[Ll][Uu][Aa]$", ""))
end

---@param path string a .lua file, or a folder with an init.lua
---@return Entry?
local function entryAt(path)
  local file = files.kind(path) == "directory" and path .. "/init.lua" or path
  if files.kind(file) ~= "file" then return nil end
  return { name = library.nameOf(file), path = file, bundled = false }
end

---@param folder string
---@return Entry[]
local function entriesIn(folder)
  local entries = {}
  for _, name in ipairs(files.list(folder)) do
    local path = folder .. "/" .. name
    if name:lower():match("%.lua$") or files.kind(path) == "directory" then
      entries[#entries + 1] = entryAt(path)
    end
  end
  return entries
end

---Bundled ones come first, but one of the user's takes the place of its namesake.
---@param kind Kind
---@return Entry[]
function library.list(kind)
  local entries, places = entriesIn(files.home .. BUNDLED[kind]), {}
  if kind == "opponent" then
    table.sort(entries, function(a, b) return (LADDER[a.name] or 0) < (LADDER[b.name] or 0) end)
  end
  for i, entry in ipairs(entries) do
    entry.bundled, places[entry.name] = true, i
  end
  for _, entry in ipairs(entriesIn(library.userFolder(kind))) do
    entries[places[entry.name] or #entries + 1] = entry
  end
  return entries
end

---A helper may sit beside its opponent. It is told apart without running it.
---@param entry Entry
---@return boolean
local function isHelper(entry)
  local ok, text = pcall(files.read, entry.path, 1024 * 1024)
  return ok
    and not (
      text:find("chooseShot")
      or text:find("return%s+require")
      or entry.path:match("/init%.lua$")
    )
end

---The names to offer.
---@param kind Kind
---@return string[]
function library.names(kind)
  local names = {}
  for _, entry in ipairs(library.list(kind)) do
    if kind ~= "opponent" or not isHelper(entry) then table.insert(names, entry.name) end
  end
  return names
end

---The game's own, even if the user has one of the same name.
---@param kind Kind
---@param name string
---@return string path
function library.bundled(kind, name) return ("%s%s/%s.lua"):format(files.home, BUNDLED[kind], name) end

---@param kind Kind
---@param name string
---@return Entry?
function library.named(kind, name)
  local alike = {}
  for _, entry in ipairs(library.list(kind)) do
    if entry.name == name then return entry end
    if entry.name:lower() == name:lower() then alike[#alike + 1] = entry end
  end
  if #alike > 1 then
    error(('"%s" could be the %s "%s" or "%s"'):format(name, kind, alike[1].name, alike[2].name), 0)
  end
  return alike[1]
end

---@param kind Kind
---@param nameOrPath string
---@return Entry
function library.find(kind, nameOrPath)
  local real = uv.fs_realpath(nameOrPath)
  local entry = library.named(kind, nameOrPath)
  if not entry and real then
    -- A link is kept as a link, so that an editor which replaces it is still followed.
    local absolute = nameOrPath:sub(1, 1) == "/" and nameOrPath
      or uv.cwd() .. "/" .. nameOrPath:gsub("^%./", "")
    entry = entryAt(files.kind(real) == "directory" and real or absolute)
  end
  if entry then return entry end
  if nameOrPath:find("/") or nameOrPath:lower():match("%.lua$") then
    error(
      ("there is no %s at %s"):format(
        kind,
        files.kind(nameOrPath) == "directory" and nameOrPath .. "/init.lua" or nameOrPath
      ),
      0
    )
  end
  error(
    ('there is no %s named "%s": choose from %s, or give a path'):format(
      kind,
      nameOrPath,
      table.concat(library.names(kind), ", ")
    ),
    0
  )
end

---Refuses a name that would not make a plain file name.
---@param name string
function library.checkNewName(name)
  if #name > 32 or not name:match("^%a[%w_-]*$") then
    error(
      ("%q cannot be a name: start with a letter, and use up to 32 letters, digits, - or _"):format(
        name
      ),
      0
    )
  end
end

return library
