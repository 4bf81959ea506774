-- The tally of every recorded game. Reading a record is slow, so tallies are kept in a file. That holds
-- nothing which the records do not, and is made again if it is lost or cannot be read.
local archive = require("store.archive")
local draw = require("bonspiel.draw")
local errors = require("base.errors")
local files = require("base.files")
local platform = require("base.platform")
local record = require("store.record")
local strings = require("base.strings")
local tables = require("base.tables")
local tally = require("card.tally")

local ledger = {}

local HEADING, LARGEST = "hogline card 3\n", 64 * 1024 * 1024

---@class LedgerGame
---@field path string
---@field time number
---@field size integer
---@field key string which changes when the file does
---@field line? string its tally as it is kept, which is empty if the game is not the player's
---@field tally? Tally

---@class Ledger
---@field games LedgerGame[] the last played first
---@field unread integer

---@return string
local function path() return files.modFolder() .. "/card.txt" end

---@param game Tally
---@return string
local function written(game)
  local counts = {}
  for i, key in ipairs(tables.keys(game.counts)) do
    counts[i] = ("%s %d %.2f"):format(key, game.counts[key].count, game.counts[key].sum)
  end
  local fields = {
    strings.tidy(game.opponent, 60),
    game.own,
    game.other,
    game.result or "",
    game.finish or "",
    game.rating or "",
  }
  return table.concat(fields, "\t") .. "\t" .. table.concat(counts, " ")
end

---@param line string
---@return Tally?
local function parsed(line)
  local opponent, own, other, result, finish, rating, counts =
    line:match("^(.-)\t(%d+)\t(%d+)\t(.-)\t(%a*)\t(.-)\t(.*)$")
  if not opponent then return nil end
  local game = { opponent = opponent, own = tonumber(own), other = tonumber(other), counts = {} }
  game.result, game.rating = tonumber(result), tonumber(rating)
  if finish ~= "" then game.finish = finish end
  for key, count, sum in counts:gmatch("(%S+) (%d+) (%d+%.%d+)") do
    game.counts[key] = { count = tonumber(count), sum = tonumber(sum) }
  end
  return game
end

---@return Ledger with whatever has been tallied before
function ledger.open()
  local text, kept, unread = errors.try(files.read, path(), LARGEST) or "", {}, 0
  for key, line in text:gmatch("\n([^\t\n]+)\t([^\n]*)%f[\n]") do
    kept[key] = text:sub(1, #HEADING) == HEADING and (line == "" or parsed(line)) and line or nil
  end
  local games = archive.list(table.unpack(draw.list())) --[[@as LedgerGame[] ]]
  for _, game in ipairs(games) do
    local name = game.path:match("[^/]*/[^/]*$"):gsub("%c", "?")
    game.key = ("%s %d %.3f"):format(name, game.size, game.time)
    game.line = kept[game.key]
    game.tally, unread = game.line and parsed(game.line), unread + (game.line and 0 or 1)
  end
  return { games = games, unread = unread }
end

---@param self Ledger
function ledger.keep(self)
  local lines = {}
  for _, game in ipairs(self.games) do
    lines[#lines + 1] = game.line and game.key .. "\t" .. game.line .. "\n"
  end
  errors.try(files.write, path(), HEADING .. table.concat(lines), { replace = true })
end

---Reads more records, the newest first. One that cannot be read counts for nothing.
---@param self Ledger
---@param seconds number
function ledger.catchUp(self, seconds)
  local deadline = platform.now() + seconds
  for _, game in ipairs(self.games) do
    if not game.line then
      local found = errors.try(function() return tally.of(record.read(game.path)) end)
      game.line, self.unread = found and written(found) or "", self.unread - 1
      game.tally = parsed(game.line)
      if self.unread == 0 then ledger.keep(self) end
      if platform.now() > deadline then return end
    end
  end
end

return ledger
