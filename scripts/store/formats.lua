-- The versions of the files that are stored. A reader knows only the newest, and store/migrations has a
-- chain for each kind that brings any older file up to that.
local fail = require("base.errors").fail
local files = require("base.files")
local tables = require("base.tables")

local formats = {}

-- By the name in a file's `hogline` field. Raise one only with a step in its chain, and a sample in tests/data.
local KINDS = {
  game = { newest = 4, noun = "the record of a game" },
  chart = { newest = 1, noun = "a chart" },
  settings = { newest = 3, noun = "a file of settings" },
  progress = { newest = 1, noun = "a file of progress" },
  bonspiel = { newest = 2, noun = "the draw of a bonspiel" },
  arena = { newest = 3, noun = "a file of arena results" },
  tuning = { newest = 2, noun = "a file of tuning" },
  seat = { newest = 1, noun = "a seat in a game with a friend" },
  hosted = { newest = 1, noun = "a game that a server has kept" },
  -- These are Lua, and people type them, so they do not say what they are.
  ice = { newest = 2 },
  position = { newest = 3 },
}

---@alias StoredKind "game"|"chart"|"settings"|"progress"|"bonspiel"|"arena"|"tuning"|"seat"|"hosted"|"ice"|"position"

---Takes a file from the format of its place in the chain to the next. The data has yet to be checked.
---@class Migration
---@field file? fun(data: table<string, any>, path?: string)
---@field line? fun(line: table<string, any>, heading: table<string, any>) for each after the first, in JSON Lines

---@param kind StoredKind
---@return integer
function formats.newest(kind) return KINDS[kind].newest end

---Far quicker than reading it.
---@param path string
---@param reach integer bytes to look through, since another program may not write it first
---@return string? the kind that the file says it is
function formats.kindAt(path, reach)
  local file <close> = files.kind(path) == "file" and io.open(path, "rb") or nil
  if not file then return nil end
  local text = ""
  for _, count in ipairs({ 64, reach }) do
    text = text .. (file:read(count) or ""):lower()
    local kind = text:match('"hogline"%s*:%s*"(%a+)"')
    if kind then return kind end
  end
end

---@param kind StoredKind
---@param data table
---@return table as it is to be written, led by its kind and its format
function formats.stamped(kind, data)
  return tables.copy(data, { hogline = kind, format = KINDS[kind].newest })
end

---@param kind StoredKind
---@param data table<string, any> as it was read. It is changed.
---@param path? string
---@return table<string, any> data in the newest format, without its kind or its format
---@return fun(line: table): table upgrade for the lines that follow it
function formats.upgrade(kind, data, path)
  local newest = KINDS[kind].newest
  if data.hogline ~= kind then fail("is not %s", KINDS[kind].noun) end
  files.checkFormat(data.format, newest)
  local steps = {} ---@type Migration[]
  if data.format < newest then
    steps = table.move(require("store.migrations." .. kind), data.format, newest - 1, 1, {})
  end
  data.hogline = nil
  data.format = nil
  for _, step in ipairs(steps) do
    if step.file then step.file(data, path) end
  end
  local function upgrade(line)
    for _, step in ipairs(steps) do
      if step.line then step.line(line, data) end
    end
    return line
  end
  return data, upgrade
end

---@param kind "ice"|"position"
---@param data table<string, any> whose format is 1 if it has none. It is changed.
---@return table<string, any> data in the newest format
function formats.upgradeTyped(kind, data)
  data.hogline = kind
  data.format = data.format or 1
  return (formats.upgrade(kind, data))
end

return formats
