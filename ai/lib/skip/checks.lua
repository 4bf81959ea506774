-- Catches the slips that people make when they call the library. The game adds the caller's line.
local core = require("hogline.core")

local checks = {}

---Makes a function refuse anything but a view as its first argument.
---@generic F: function
---@param fn F
---@return F
function checks.needingView(fn)
  return function(view, ...)
    if type(view) ~= "table" or view.ice == nil then
      error(
        "skip's functions take the view first, as in skip.draw(view), with a dot and not a colon",
        0
      )
    end
    return fn(view, ...)
  end
end

---@param name string
---@param point any which may be nil
function checks.point(name, point)
  if
    not point
    or type(point) == "table" and type(point.x) == "number" and type(point.y) == "number"
  then
    return
  end
  local isList = type(point) == "table" and type(point[1]) == "table"
  error(
    ("the %s must be one stone or a point like { x = 0, y = 0 }%s"):format(
      name,
      isList and ", not a list: add [1]" or ""
    ),
    0
  )
end

---Checks the arguments that every shot takes.
---@param name string
---@param point any
---@param how any
function checks.shot(name, point, how)
  checks.point(name, point)
  local ok, problem = pcall(core.checkOptions, how, { "turn", "weight", "offset" })
  if not ok then error(tostring(problem):gsub("^options", "`how`"), 0) end
end

return checks
