-- Where things are kept, and reading and writing them.
local disk = require("host.disk")
local errors = require("base.errors")
local fail = require("base.errors").fail
local platform = require("base.platform")
local strings = require("base.strings")

local files = {}

files.home = require("host.paths").home

---The user's mod folder, which need not exist yet.
---@return string
function files.modFolder()
  local data = os.getenv("XDG_DATA_HOME") or ""
  if data:sub(1, 1) == "/" then return data .. "/hogline" end
  local home = platform.homeFolder()
    or errors.fail("there is no home folder: set HOME or XDG_DATA_HOME")
  return home .. "/.local/share/hogline"
end

---@param path string
---@return "file"|"directory"|string|nil
function files.kind(path) return platform.stat(path).kind end

---A message as a person would want to read it: on one line, and with its paths short.
---@param message string|Problem
---@return string
function files.readable(message) return strings.tidy(files.shorten(tostring(message)), 600) end

---@param text string that may hold paths
---@return string
function files.shorten(text)
  local here, home = platform.workingFolder(), platform.homeFolder()
  local function replace(folder, with) text = text:gsub((folder .. "/"):gsub("%p", "%%%0"), with) end
  if here and here ~= "/" then replace(here, "") end
  if home and home ~= "/" then replace(home, "~/") end
  return strings.tidyLines(text)
end

---@param path string
---@param cause string
---@return unknown never
local function refuse(path, cause) error(errors.new({ file = path, cause = cause })) end

---@param path string
---@return file*
local function open(path)
  -- Opening a pipe would wait for ever.
  local kind = files.kind(path) or "file"
  if kind ~= "file" then
    refuse(path, kind == "directory" and "is a folder, not a file" or "is not a plain file")
  end
  local file, reason = io.open(path, "rb")
  return file or refuse(path, tostring(reason):sub(#path + 3))
end

---@param path string
---@param largest integer bytes
---@return string text with plain line endings, and without the byte order mark that some editors add
function files.read(path, largest)
  local file <close> = open(path)
  local fits = (file:seek("end") or 0) <= largest and file:seek("set")
  local text, failure = file:read(fits and "a" or 0)
  if failure then refuse(path, failure) end
  if not fits then refuse(path, ("is over the limit of %d KB"):format(largest // 1024)) end
  if text:find("\0", 1, true) then refuse(path, "is not plain text (save it as UTF-8)") end
  return (text:gsub("^\u{FEFF}", ""):gsub("\r\n?", "\n"))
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
      local file <close> = open(path)
      file:seek("set", offset)
      local block, failure = file:read(longest)
      if failure then refuse(path, failure) end
      buffer, position = buffer:sub(position) .. (block or ""), 1
      if buffer:find("\0", 1, true) then refuse(path, "is not plain text (save it as UTF-8)") end
      if offset == 0 then buffer = buffer:gsub("^\u{FEFF}", "") end
      offset, ending = offset + #(block or ""), buffer:find("\n", 1, true)
    end
    local line = buffer:sub(position, (ending or #buffer + 1) - 1)
    if #line >= longest then
      refuse(path, ("has a line over the limit of %d KB"):format(longest // 1024))
    end
    position = (ending or #buffer) + 1
    return (ending or line ~= "") and line or nil, ending ~= nil
  end
end

---@param found unknown
---@param newest integer
function files.checkFormat(found, newest)
  if type(found) ~= "number" then fail("format must be a number, with no quotes around it") end
  if math.tointeger(found) and found >= 1 and found <= newest then return end
  local known = newest > 1 and "formats 1 to " .. newest or "format 1"
  fail("has format %s, and this version of Hogline reads %s", found, known)
end

---@return string that nothing else has
local function freshTag() return strings.hex(platform.randomBytes(4)) end

---@param text string
---@return fun(): string?
local function onePiece(text)
  local left = { text }
  return function() return table.remove(left) end
end

---Only its user may look into the mod folder.
---@param path string of a file
function files.makeFolderFor(path)
  local isPrivate = path:find(files.modFolder() .. "/", 1, true) == 1
  platform.makeFolder(path:match("^(.*)/") or "", isPrivate)
end

---Refuses a place that holds something, or where no file could go. An empty file holds nothing.
---@param path string
---@param how? { replace?: boolean, advice?: string }
function files.checkPlace(path, how)
  how = how or {}
  local stat = platform.stat(path)
  -- Renaming over a device or a pipe would destroy it.
  if (stat.kind or "file") ~= "file" then fail("cannot write %s: it is not a plain file", path) end
  if stat.size > 0 and not how.replace then
    fail("%s already exists%s", path, how.advice and ": " .. how.advice or "")
  end
end

---Every file is written here. It is whole and on the disk when this returns, with the mode of any that it
---replaced. After a failure or a kill, the old one is as it was.
---@param path string
---@param text string|fun(): string? or its pieces in turn
---@param how? { replace?: boolean } without which a file that is there is never written over
function files.write(path, text, how)
  files.checkPlace(path, how)
  local replaces = how ~= nil and how.replace == true or files.kind(path) ~= nil
  -- A link stays a link.
  local real = platform.realPath(path) or path
  local folder = real:match("^(.*/)") or "./"
  files.makeFolderFor(path)
  local pieces = type(text) == "string" and onePiece(text) or text --[[@as function]]
  local reason = disk.write(folder, real, folder .. ".draft-" .. freshTag(), pieces, replaces)
  if reason then fail("cannot write %s: %s", path, reason) end
end

---@return string the date and the time, made into a name that nothing else has
function files.freshName() return ("%s-%s"):format(os.date("%Y-%m-%d-%H%M%S"), freshTag()) end

return files
