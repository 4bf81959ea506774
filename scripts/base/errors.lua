-- Errors as values. Whatever is raised for a user to read is a Problem, which says where and why.
local errors = {}

---@class Problem
---@field cause string
---@field file? string
---@field line? integer
---@field field? string of the data at fault, such as "stones[2].x", from which its line is found
---@field isLimit? boolean the code ran out of time or memory
---@field isBrowsers? boolean the browser is at fault, and not the file
local Problem = {}

---@param self Problem
---@return string
function Problem.__tostring(self)
  if not self.file then return self.cause end
  return ("%s%s: %s"):format(self.file, self.line and ":" .. self.line or "", self.cause)
end

---@param problem Problem
---@return Problem
function errors.new(problem) return setmetatable(problem, Problem) end

---@param cause string a format
---@param ... unknown
---@return unknown never
function errors.fail(cause, ...) error(errors.new({ cause = cause:format(...) })) end

---@param field string
---@param cause string a format
---@param ... unknown
function errors.failField(field, cause, ...)
  error(errors.new({ cause = cause:format(...), field = field }))
end

---Lua and the engine raise text. This is the one place where that is read for its file and line.
---@param raised unknown
---@return Problem
function errors.of(raised)
  local meta = debug.getmetatable(raised)
  -- After a reload there are two of this module, so the metatable itself cannot be compared.
  if meta and rawget(meta, "__name") == Problem.__name then return raised end
  if type(raised) ~= "string" then
    return errors.new({ cause = ("raised a %s as an error"):format(type(raised)) })
  end
  local file, line, cause = raised:match("^([^\n]-):(%d+): (.*)$")
  return errors.new({ file = file, line = line and math.tointeger(line), cause = cause or raised })
end
Problem.__name = "Problem"

---@generic T
---@param work fun(...): T?
---@param ... unknown
---@return T? result
---@return Problem? problem
function errors.try(work, ...)
  local ok, result = pcall(work, ...)
  if ok then return result end
  return nil, errors.of(result)
end

---Runs some work, and says where it was if it fails.
---@generic T
---@param where { file?: string, line?: integer, lead?: string } `lead` goes before the cause
---@param work fun(...): T
---@param ... unknown
---@return T
function errors.within(where, work, ...)
  local result, problem = errors.try(work, ...)
  if not problem then return result end
  problem.cause = (where.lead or "") .. problem.cause
  if not problem.file then
    problem.file = where.file
    problem.line = where.line or problem.line
  end
  error(problem)
end

return errors
