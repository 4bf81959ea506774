-- A file of JSON Lines that is only ever added to, so that a kill loses at most a line that was being written.
local errors = require("base.errors")
local files = require("base.files")
local json = require("base.json")
local platform = require("base.platform")

local journal = {}

journal.LONGEST_LINE = 1024 * 1024

---A last line that a kill cut short is passed over.
---@param path string
---@return fun(check: fun(data: table): any): any what `check` makes of the next line, if there is one
function journal.reader(path)
  local nextLine, number = files.lines(path, journal.LONGEST_LINE), 0
  return function(check)
    local line, isWhole
    repeat
      number, line, isWhole = number + 1, nextLine()
    until not line or line:find("%S")
    if not (isWhole or errors.try(json.decode, line or "")) then return nil end
    return errors.within(
      { file = path, line = number },
      function() return check(json.decode(line or "")) end
    )
  end
end

---First it leaves the file ending in a newline, dropping a last line only if that is not whole.
---@param path string that has been read, or created
---@return fun(line: string)
function journal.appender(path)
  local file <close>, size = assert(io.open(path, "rb")), platform.stat(path).size
  file:seek("set", math.max(size - journal.LONGEST_LINE, 0))
  local last = file:read("a"):reverse():match("^[^\n]*"):reverse()
  local isWhole = errors.try(json.decode, last)
  local append = platform.appender(path, isWhole and size or size - #last)
  if isWhole then append("\n") end
  return function(line) append(line .. "\n") end
end

return journal
