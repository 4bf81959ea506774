-- A user's script, or its test runner, can show only errors that are text.
local errors = require("base.errors")

---@generic F: function
---@param work F
---@return F the same, but a Problem is raised as text, at the caller's line
return function(work)
  return function(...)
    local result, problem = errors.try(work, ...)
    if problem then error(tostring(problem), 2) end
    return result
  end
end
