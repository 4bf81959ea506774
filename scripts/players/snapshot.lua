-- Opponents' files as they were when first read. Many games can then be played by one version, while the
-- files are edited. Digests tell versions apart, whatever folder or line endings they have.
local digest = require("base.digest")
local errors = require("base.errors")
local files = require("base.files")
local platform = require("base.platform")
local sandbox = require("base.sandbox")

local snapshot = {}

-- An opponent that requires the skip library uses all of its files, under this one name.
snapshot.SKIP = files.home .. "/ai/lib"

---@class Snapshot
---@field texts table<string, string|false> by path, or false for a file that cannot be read
---@field digests table<string, string|false>

---@return Snapshot
function snapshot.new() return { texts = {}, digests = {} } end

---@param self Snapshot
---@param path string
---@return string|false
function snapshot.text(self, path)
  if self.texts[path] == nil then
    self.texts[path] = errors.try(files.read, path, sandbox.LARGEST_SCRIPT) or false
  end
  return self.texts[path]
end

---@param self Snapshot
---@param path string a file, or a folder of the skip library
---@return string|false its digest, if it is there
function snapshot.digest(self, path)
  if self.digests[path] ~= nil then return self.digests[path] end
  if path:find(snapshot.SKIP, 1, true) == 1 and files.kind(path) == "directory" then
    local digests = {}
    for _, name in ipairs(platform.list(path)) do
      digests[name] = snapshot.digest(self, path .. "/" .. name)
    end
    self.digests[path] = digest.ofData(digests)
  else
    local text = snapshot.text(self, path)
    self.digests[path] = text and digest.ofText(text)
  end
  return self.digests[path]
end

---@param path string of a file that an opponent uses
---@param main string of the opponent
---@return string a name that holds on another machine, and for a copy of the opponent
function snapshot.nameOf(path, main)
  if path == main then return "main" end
  if path == snapshot.SKIP then return "skip" end
  return path:sub(#main:match("^.*/") + 1)
end

---@param name string from `snapshot.nameOf`
---@param main string
---@return string
function snapshot.pathOf(name, main)
  if name == "skip" then return snapshot.SKIP end
  return main:match("^.*/") .. name
end

return snapshot
