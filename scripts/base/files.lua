-- Where things are kept, and reading and writing them.
local uv = require("luv")

local files = {}

-- A data file is a short table. These stop a wrong or hostile one from stalling the game.
local LARGEST_DATA_FILE, MOST_DATA_INSTRUCTIONS = 64 * 1024, 100000
-- Of ice, mode and position files. Raise it only with a migration from the one before.
files.FORMAT = 1

files.home = require("host.paths").home
-- After a rebuild while the game runs, Linux adds "(deleted)" to the path.
files.executable = uv.exepath():gsub(" %(deleted%)$", "")

---The user's mod folder, which need not exist yet.
---@return string
function files.modFolder()
  local data = os.getenv("XDG_DATA_HOME") or ""
  return (data:sub(1, 1) == "/" and data or uv.os_homedir() .. "/.local/share") .. "/hogline"
end

---@param path string
---@return "file"|"directory"|nil
function files.kind(path) return (uv.fs_stat(path) or {}).type end

local ENTRIES_PER_READ = 64

---The names in a folder, sorted, without hidden ones. A missing folder is empty.
---@param folder string
---@return string[]
function files.list(folder)
  -- Not fs_scandir, which in luv 1.44 leaks at every call.
  local names, directory = {}, uv.fs_opendir(folder, nil, ENTRIES_PER_READ)
  if not directory then return names end
  for entries in function() return uv.fs_readdir(directory) end do
    for _, entry in ipairs(entries) do
      if entry.name:sub(1, 1) ~= "." then names[#names + 1] = entry.name end
    end
  end
  uv.fs_closedir(directory)
  table.sort(names)
  return names
end

---A path as a person would want to read it.
---@param text string that may hold paths
---@return string
function files.shorten(text)
  local function replace(folder, with) text = text:gsub((folder .. "/"):gsub("%p", "%%%0"), with) end
  if uv.cwd() and uv.cwd() ~= "/" then replace(uv.cwd(), "") end
  if #uv.os_homedir() > 1 then replace(uv.os_homedir(), "~/") end
  return text
end

---@param path string
---@param largest integer bytes
---@return string text without a byte order mark, which some editors add and Lua's `load` refuses
function files.read(path, largest)
  local file, reason = io.open(path, "rb")
  if not file then error(reason, 0) end
  local fits = (file:seek("end") or 0) <= largest and file:seek("set")
  local text, failure = file:read(fits and "a" or 0)
  file:close()
  if failure then error(path .. ": " .. failure, 0) end
  if not fits then error(("%s: is over the limit of %d KB"):format(path, largest // 1024), 0) end
  if text:find("\0", 1, true) then error(path .. ": is not plain text (save it as UTF-8)", 0) end
  return (text:gsub("^\u{FEFF}", ""))
end

---Reads a file of any length, a line at a time.
---@param path string
---@param longest integer bytes in a line
---@return fun(): string?, boolean? line and whether a newline ended it
function files.lines(path, longest)
  local buffer, position, offset = "", 1, 0
  return function()
    local ending = buffer:find("\n", position, true)
    if not ending then
      -- It is opened for each block, so that a thousand files can be read side by side.
      local file <close>, reason = io.open(path, "rb")
      if not file then error(reason, 0) end
      file:seek("set", offset)
      local block, failure = file:read(longest)
      if failure then error(path .. ": " .. failure, 0) end
      buffer, position = buffer:sub(position) .. (block or ""), 1
      if offset == 0 then buffer = buffer:gsub("^\u{FEFF}", "") end
      offset, ending = offset + #(block or ""), buffer:find("\n", 1, true)
    end
    local line = buffer:sub(position, (ending or #buffer + 1) - 1)
    if #line >= longest then
      error(("%s: has a line over the limit of %d KB"):format(path, longest // 1024), 0)
    end
    position = (ending or #buffer) + 1
    return (ending or line ~= "") and line or nil, ending ~= nil
  end
end

---@param found any
---@param newest integer
function files.checkFormat(found, newest)
  if found == newest then return end
  if type(found) ~= "number" then error("format must be a number, with no quotes around it", 0) end
  error(("has format %s, and this version of Hogline reads format %d"):format(found, newest), 0)
end

---Lua cuts a long path short in its messages. This puts the whole of it back.
---@param message any
---@param path string
---@return string
function files.blame(message, path)
  local line, problem = tostring(message):match("^.-:(%d+): (.*)$")
  return line and ("%s:%s: %s"):format(path, line, problem) or path .. ": " .. tostring(message)
end

-- Without this, `ice = sweep` would quietly mean that `ice` was left out.
local NO_NAMES = setmetatable({}, {
  __index = function(_, name)
    error(
      ("unknown name %s: text needs quotes, and true and false are in lower case"):format(name),
      2
    )
  end,
  __newindex = function(_, name) error(("%s must go inside `return { ... }`"):format(name), 2) end,
})

---Reads a Lua file that holds one table and calls nothing.
---@param path string
---@return table
function files.readData(path)
  local chunk, reason = load(files.read(path, LARGEST_DATA_FILE), "=data", "t", NO_NAMES)
  if not chunk then
    local hint = tostring(reason):find("'<\\226>'")
        and " (use straight quotes and a plain minus sign)"
      or tostring(reason):find("unexpected symbol near '{'") and " (is `return` missing?)"
    error(files.blame(reason, path) .. (hint or ""), 0)
  end
  local thread = coroutine.create(chunk)
  debug.sethook(
    thread,
    function() error("runs too long for a data file", 2) end,
    "",
    MOST_DATA_INSTRUCTIONS
  )
  local ok, data = coroutine.resume(thread)
  if not ok then error(files.blame(data, path), 0) end
  if type(data) ~= "table" then
    error(path .. ": must return a table, as in `return { ... }`", 0)
  end
  local known, problem = pcall(files.checkFormat, data.format or files.FORMAT, files.FORMAT)
  if not known then error(path .. ": " .. tostring(problem), 0) end
  data.format = nil
  return data
end

---Adds the file, and if it can the line, to a complaint about one of a data file's fields.
---@param path string
---@param problem string that begins with the field's name, or quotes it first
---@return string
function files.blameField(path, problem)
  local name = problem:match('^[%a ]+ no %a+ "([%w_]+)"') or problem:match("^[%w_]+")
  local text = files.read(path, LARGEST_DATA_FILE):gsub("%-%-[^\n]*", "")
  local at = name and text:find("%f[%w_]" .. name .. "%s*=")
  -- In a list of tables, the item is so many braces further on than the list's own.
  local item = tonumber(problem:match("^[%w_]+%[(%d+)%]"))
  for _ = 0, item or -1 do
    at = at and (text:find("{", at + 1, true) or at)
  end
  if at then
    return ("%s:%d: %s"):format(path, select(2, text:sub(1, at):gsub("\n", "")) + 1, problem)
  end
  return path .. ": " .. problem
end

---@param folder string
local function makeFolder(folder)
  if folder == "" or files.kind(folder) == "directory" then return end
  makeFolder(folder:match("^(.*)/") or "")
  local ok, reason, code = uv.fs_mkdir(folder, tonumber("755", 8))
  if not ok and code ~= "EEXIST" then
    error(
      ("cannot make the folder %s: %s"):format(
        folder,
        tostring(reason):match("^%u+: ([^:]*)") or reason
      ),
      0
    )
  end
end

---Writes the whole file or, on any failure, leaves the old one as it was.
---@param path string
---@param text string
function files.write(path, text)
  -- Renaming over a link or a device would destroy it.
  if (files.kind(path) or "file") ~= "file" then
    error(("cannot write %s: it is not a plain file"):format(path), 0)
  end
  path = uv.fs_realpath(path) or path
  local folder, name = (path:find("/") and path or "./" .. path):match("^(.*)/([^/]*)$")
  makeFolder(folder)
  local draft = ("%s/.%s.%d"):format(folder, name, uv.os_getpid())
  local file, reason = io.open(draft, "wb")
  local ok = file ~= nil
  if file then
    local written, unwritten = file:write(text)
    local closed, unclosed = file:close()
    ok, reason = written ~= nil and closed == true, unwritten or unclosed
  end
  if ok then
    ok, reason = os.rename(draft, path)
  end
  if ok then return end
  os.remove(draft)
  error(
    ("cannot write %s: %s"):format(path, tostring(reason):match("[^:]*$"):sub(1):gsub("^ ", "")),
    0
  )
end

return files
