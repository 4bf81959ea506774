-- Tells one version of an opponent's code from another, whatever folder or line endings it has.
local chance = require("base.chance")
local environment = require("base.environment")
local errors = require("base.errors")
local files = require("base.files")
local platform = require("base.platform")
local tables = require("base.tables")

local code = {}

-- An opponent that requires the skip library uses all of its files, under this one name.
code.SKIP = files.home .. "/ai/lib/skip"

---@param text string
---@return string
function code.digest(text) return ("%016x"):format(chance.keyOf(text)) end

---@param digests table<unknown, string|false> by file, or false for one that is not there
---@return string of them all
function code.joined(digests)
  local list = {}
  for _, digest in pairs(digests) do
    list[#list + 1] = digest or nil
  end
  table.sort(list)
  return code.digest(table.concat(list))
end

---@param path string
---@return string|false its digest as it is now, if it is there
function code.ofFile(path)
  if path == code.SKIP then
    local digests = {}
    for i, name in ipairs(platform.list(path)) do
      digests[i] = code.ofFile(path .. "/" .. name)
    end
    return code.joined(digests)
  end
  local text = errors.try(files.read, path, environment.LARGEST_SCRIPT)
  return text and code.digest(text) or false
end

---@param uses table<string, string|false> by path
---@param path string of the opponent
---@return table<string, string|false> by names that hold on another machine
function code.named(uses, path)
  local named, folder = {}, path:match("^(.*/)")
  for _, each in ipairs(tables.keys(uses)) do
    named[each == code.SKIP and "skip" or each:sub(#folder + 1)] = uses[each]
  end
  return named
end

---@param name string from `code.named`
---@param path string of the opponent
---@return string
function code.pathOf(name, path) return name == "skip" and code.SKIP or path:match("^(.*/)") .. name end

return code
