-- Finds each kind of mod by name: the user's own first, then the bundled ones.
local datafile = require("base.datafile")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local platform = require("base.platform")
local shape = require("base.shape")
local strings = require("base.strings")
local tables = require("base.tables")

local library = {}

---@alias Kind "opponent"|"team"|"ice"|"mode"|"rules"|"level"|"position"|"overlay"
---@class Entry
---@field name string
---@field path string the file to load
---@field bundled? boolean

local LONGEST_NAME, MOST_BYTES = 60, 200
local ORDER = { club = 1, rival = 2, champion = 3, exact = 1, league = 2, elite = 3 }
local KINDS = {
  opponent = { bundled = "/ai", folder = "/opponents", noun = "opponent" },
  team = { bundled = "/assets/teams", folder = "/teams", noun = "team" },
  ice = { bundled = "/scripts/hogline/ices", folder = "/ices", noun = "ice" },
  mode = { bundled = "/scripts/modes", folder = "/modes", noun = "mode" },
  rules = { bundled = "/scripts/rules", folder = "/rules", noun = "rules file" },
  overlay = { bundled = "/scripts/overlays", folder = "/overlays", noun = "overlay" },
  level = { bundled = "/scripts/levels", folder = "/levels", noun = "level" },
  position = { bundled = "/assets/drills", folder = "/positions", noun = "position" },
}

---@param kind Kind
---@return string
function library.userFolder(kind) return files.modFolder() .. KINDS[kind].folder end

---@param file string
---@return string
function library.nameOf(file)
  return strings.tidy(file:gsub("/init%.lua$", ""):match("[^/]*$"):gsub("%.[Ll][Uu][Aa]$", ""), 255)
end

---@param path string a .lua file, or a folder with an init.lua
---@return Entry?
local function entryAt(path)
  local file = files.kind(path) == "directory" and path .. "/init.lua" or path
  return files.kind(file) == "file" and { name = library.nameOf(file), path = file } or nil
end

---@param folder string
---@return Entry[]
local function entriesIn(folder)
  local entries = {}
  for _, name in ipairs(platform.list(folder)) do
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
  local entries, places = entriesIn(files.home .. KINDS[kind].bundled), {}
  if kind == "opponent" or kind == "level" then
    table.sort(entries, function(a, b) return (ORDER[a.name] or 0) < (ORDER[b.name] or 0) end)
  end
  for i, entry in ipairs(entries) do
    entry.bundled, places[entry.name] = true, i
  end
  for _, entry in ipairs(entriesIn(library.userFolder(kind))) do
    local key = strings.folded(entry.name)
    entries[places[key] or #entries + 1], places[key] = entry, nil
  end
  return entries
end

---A helper may sit beside its opponent. It is told apart without running it. A file with a misspelt
---chooseShot is taken for an opponent, so that its mistake is reported.
---@param entry Entry
---@return boolean
local function readsLikeHelper(entry)
  local text = errors.try(files.read, entry.path, 1024 * 1024) or "chooseShot"
  return not (
    text:lower():find("choose_?shot")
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
    if kind ~= "opponent" or not readsLikeHelper(entry) then table.insert(names, entry.name) end
  end
  return names
end

---The game's own, even if the user has one of the same name.
---@param kind Kind
---@param name string
---@return Entry
function library.bundled(kind, name)
  return {
    name = name,
    path = ("%s%s/%s.lua"):format(files.home, KINDS[kind].bundled, name),
    bundled = true,
  }
end

---@param kind Kind
---@return string[]
function library.bundledNames(kind)
  local names = {}
  for i, entry in ipairs(entriesIn(files.home .. KINDS[kind].bundled)) do
    names[i] = entry.name
  end
  return names
end

---A mode or a level, with what it leaves out taken from its bundled `base`, and then from the default.
---@param kind Kind
---@param default string
---@param data table<string, unknown>
---@return table<string, unknown>
function library.overBase(kind, default, data)
  local whole = {}
  for _, name in ipairs({ default, data.base or default }) do
    local path = library.bundled(kind, tostring(name):lower()).path
    if not (tostring(name):match("^%a+$") and files.kind(path)) then
      shape.refuse(
        "base",
        ("the name of a bundled %s (%s)"):format(
          kind,
          table.concat(library.bundledNames(kind), ", ")
        ),
        name
      )
    end
    whole = tables.copy(whole, datafile.read(path, tables.copy))
  end
  whole.title, whole.description = nil, nil
  for field, value in pairs(data) do
    whole[field] = value
  end
  whole.base = nil
  return whole
end

---@param kind Kind
---@param name string
---@return Entry?
function library.named(kind, name)
  local alike, key = {}, strings.folded(name)
  for _, entry in ipairs(library.list(kind)) do
    if entry.name == name then return entry end
    if strings.folded(entry.name) == key then alike[#alike + 1] = entry end
  end
  if #alike > 1 then
    fail('"%s" could be the %s "%s" or "%s"', name, KINDS[kind].noun, alike[1].name, alike[2].name)
  end
  return alike[1]
end

---@param kind Kind
---@param given string a name or a path
---@return Entry
function library.find(kind, given)
  local entry, real, noun = library.named(kind, given), platform.realPath(given), KINDS[kind].noun
  local isFolder = files.kind(given) == "directory"
  if not entry and real then
    -- A link is kept as a link, so that an editor which replaces it is still followed.
    local absolute = given:sub(1, 1) == "/" and given
      or platform.workingFolder() .. "/" .. given:gsub("^%./", "")
    entry = entryAt(isFolder and real or absolute)
  end
  if entry then return entry end
  if given:find("/") or given:lower():match("%.lua$") then
    fail("there is no %s at %s%s", noun, given, isFolder and "/init.lua" or "")
  end
  local asText = ("%s/%s.lua.txt"):format(library.userFolder(kind), given)
  if files.kind(asText) then fail("%s must lose its .txt to be read", asText) end
  local names = strings.tidy(table.concat(library.names(kind), ", "), 400)
  return fail('there is no %s named "%s": choose from %s, or give a path', noun, given, names)
end

---Where one of the user's own would be saved under this name.
---@param kind Kind
---@param name string
---@return Entry
function library.place(kind, name)
  local isSafe = utf8.len(name)
    and not name:find('[%c/\\:*?"<>|]')
    and name:find("^[^%s.-]")
    and name:find("[^%s.]$")
  if not isSafe or #name > MOST_BYTES or utf8.len(name) > LONGEST_NAME then
    local rule =
      'use up to %d characters, none of / \\ : * ? " < > |, and no dot, dash or space in front'
    fail('"%s" cannot be a name: ' .. rule, strings.tidy(name, LONGEST_NAME), LONGEST_NAME)
  end
  name = strings.tidy(name, LONGEST_NAME)
  local entry = library.named(kind, name)
    or { name = name, path = ("%s/%s.lua"):format(library.userFolder(kind), name) }
  if entry.bundled then
    fail('"%s" is a bundled %s: choose another name', entry.name, KINDS[kind].noun)
  end
  return entry
end

---@param kind Kind
---@param name string
---@return string that name or, if it is taken, one with a higher number after it
function library.unusedName(kind, name)
  local stem, number = name:gsub("%-1$", ""), 1
  while library.named(kind, name) do
    name, number = stem .. "-" .. number + 1, number + 1
  end
  return name
end

---@param kind Kind
---@param entry Entry
---@return boolean
function library.isOwn(kind, entry)
  return entry.path:find(library.userFolder(kind) .. "/", 1, true) == 1
end

---@param path string
---@return Kind? whose folder, of the user's own, it is in
---@return string name of the mod that it is, or is part of
function library.identify(path)
  for kind in pairs(KINDS) do
    if library.isOwn(kind, { name = "", path = path }) then
      local folder = library.userFolder(kind)
      local whole = entryAt(folder .. path:sub(#folder + 1):match("^/[^/]*"))
      return kind, whole and whole.name or library.nameOf(path)
    end
  end
  return nil, library.nameOf(path)
end

---@param path string
---@return boolean whether it is among the user's opponents, but is neither one of them nor in one's folder
function library.isHelper(path)
  local kind, name = library.identify(path)
  if kind ~= "opponent" then return false end
  local entry = library.named(kind, name)
  if not entry or readsLikeHelper(entry) then return true end
  local folder = entry.path:match("^(.*/)init%.lua$")
  return entry.path ~= path and not (folder and path:find(folder, 1, true) == 1)
end

---@param kind Kind
---@param path string
---@return string its name, if that is enough to find it, so that a file which is shared shows no folders
function library.reference(kind, path)
  local folder = path:gsub("/init%.lua$", ""):match("^(.*)/")
  local isListed = folder == library.userFolder(kind) or folder == files.home .. KINDS[kind].bundled
  return isListed and library.nameOf(path) or path
end

return library
