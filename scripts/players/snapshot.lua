-- Opponents' files as they were when first read. Many games can then be played by one version, while the
-- files are edited. Digests tell versions apart, whatever folder or line endings they have.
local chance = require("base.chance")
local environment = require("base.environment")
local errors = require("base.errors")
local files = require("base.files")
local platform = require("base.platform")

local snapshot = {}

-- An opponent that requires the skip library uses all of its files, under this one name.
snapshot.SKIP = files.home .. "/ai/lib"

---@class Snapshot
---@field texts table<string, string|false> by path, or false for a file that cannot be read
---@field digests table<string, string|false>

---@return Snapshot
function snapshot.new() return { texts = {}, digests = {} } end

---@param text string
---@return string
function snapshot.digest(text) return ("%016x"):format(chance.keyOf(text)) end

---@param digests table<unknown, string|false> by file, or false for one that is not there
---@return string of them all
function snapshot.joined(digests)
  local list = {}
  for _, digest in pairs(digests) do
    list[#list + 1] = digest or nil
  end
  table.sort(list)
  return snapshot.digest(table.concat(list))
end

---@param self Snapshot
---@param path string
---@return string|false
function snapshot.text(self, path)
  if self.texts[path] == nil then
    self.texts[path] = errors.try(files.read, path, environment.LARGEST_SCRIPT) or false
  end
  return self.texts[path]
end

---@param self Snapshot
---@param path string a file, or a folder of the skip library
---@return string|false its digest, if it is there
function snapshot.ofFile(self, path)
  if self.digests[path] ~= nil then return self.digests[path] end
  if path:find(snapshot.SKIP, 1, true) == 1 and files.kind(path) == "directory" then
    local digests = {}
    for i, name in ipairs(platform.list(path)) do
      digests[i] = snapshot.ofFile(self, path .. "/" .. name)
    end
    self.digests[path] = snapshot.joined(digests)
  else
    local text = snapshot.text(self, path)
    self.digests[path] = text and snapshot.digest(text)
  end
  return self.digests[path]
end

---@param self Snapshot
---@param uses table<string, true> paths
---@param path string of the opponent
---@return table<string, string> digests by names that hold on another machine
function snapshot.named(self, uses, path)
  local named, folder = {}, path:match("^(.*/)")
  for each in pairs(uses) do
    named[each == snapshot.SKIP and "skip" or each:sub(#folder + 1)] = snapshot.ofFile(self, each)
      or nil
  end
  return named
end

---@param name string from `snapshot.named`
---@param path string of the opponent
---@return string
function snapshot.pathOf(name, path)
  return name == "skip" and snapshot.SKIP or path:match("^(.*/)") .. name
end

return snapshot
