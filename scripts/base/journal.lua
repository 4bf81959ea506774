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
  local nextLine = files.lines(path, journal.LONGEST_LINE)
  local number = 0
  return function(check)
    local line, isWhole
    repeat
      number = number + 1
      line, isWhole = nextLine()
    until not line or line:find("%S")
    if not (isWhole or json.isWhole(line or "")) then return nil end
    return errors.within(
      { file = path, line = number },
      function() return check(json.decode(line or "")) end
    )
  end
end

---Opens one for this process alone. It is made if need be, and otherwise left as it is until `journal.begin`.
---@param path string
---@param onWait fun() another process has it, and will be waited for
---@return Appender to be closed
function journal.take(path, onWait)
  files.checkPlace(path, { replace = true })
  files.makeFolderFor(path)
  return platform.appender(path, onWait)
end

---Readies it for more lines, and marks it as the latest to have been used.
---@param taken Appender whose file has been read, and found to be a journal
---@param heading string the first line, if it is empty
function journal.begin(taken, heading)
  local size = platform.stat(taken.path).size
  local file <close> = assert(io.open(taken.path, "rb"))
  file:seek("set", math.max(size - journal.LONGEST_LINE, 0))
  local unended = file:read("a"):reverse():match("^[^\n]*"):reverse()
  local isWhole = json.isWhole(unended)
  taken.keep(isWhole and size or size - #unended)
  if isWhole then taken.append("\n") end
  if size == 0 then taken.append(heading .. "\n") end
end

return journal
