-- Finds the file of a run of games, be it an arena or a tuning. The same command finds it again, unless
-- anything that plays has changed.
local digest = require("base.digest")
local fail = require("base.errors").fail
local files = require("base.files")
local identity = require("arena.identity")
local journal = require("base.journal")
local platform = require("base.platform")
local tables = require("base.tables")

local runs = {}

---@class RunChoices
---@field out? string
---@field resume? boolean the user vouches for code that cannot be checked

---@class RunKind
---@field folder string in the mod folder
---@field name string with which a file's name begins
---@field particulars table whatever else tells it from other runs of the same players
---@field heading string the first line of a new file
---@field read fun(path: string): { tournament?: Tournament }, fun(): { helpers?: LateFiles }?
---@field difference fun(heading: table): string? in its particulars

---@param path string
---@param draw Entries
---@param kind RunKind
---@param isVouchedFor? boolean
---@return string? why its games cannot stand in for new ones
local function objection(path, draw, kind, isVouchedFor)
  if platform.stat(path).size == 0 then return nil end
  local heading, lines = kind.read(path)
  local found = heading.tournament
  local difference = found and identity.difference(found, draw.tournament)
    or found and kind.difference(heading)
  local unchecked = tables.find(draw.tournament.players, "program", true)
  local isInDoubt = (unchecked or not found) and not isVouchedFor
  for line in lines do
    difference = difference or identity.outdated(draw, line.helpers)
    if difference then break end
    if isInDoubt then
      local advice = "add --resume to carry on, or choose another --out"
      local whose = unchecked and unchecked.name or "its players"
      return ("has games, but the code of %s may have changed since: %s"):format(whose, advice)
    end
  end
  return difference and ("holds another tournament (%s): choose another --out"):format(difference)
end

---@param draw Entries
---@param kind RunKind
---@param isVouchedFor? boolean
---@return string the newest file that will do, or else a new one
local function defaultPath(draw, kind, isVouchedFor)
  local stem = ("%s/%s/%s-%s"):format(
    files.modFolder(),
    kind.folder,
    kind.name:gsub("[^%w_-]", "_"),
    digest.ofData({ draw.tournament, kind.particulars }):sub(1, 10)
  )
  local paths = { stem .. ".jsonl" }
  while files.kind(paths[#paths]) do
    table.insert(paths, ("%s-v%d.jsonl"):format(stem, #paths + 1))
  end
  for version = #paths - 1, 1, -1 do
    if not objection(paths[version], draw, kind, isVouchedFor) then return paths[version] end
  end
  return paths[#paths]
end

---@param draw Entries
---@param choices RunChoices
---@param kind RunKind
---@return Appender to be closed. No other run can add to its file meanwhile.
function runs.open(draw, choices, kind)
  local path = choices.out or defaultPath(draw, kind, choices.resume)
  local taken = journal.take(
    path,
    function()
      io.stderr:write("Waiting for another run, which is using ", files.shorten(path), "\n")
    end
  )
  -- Only now is it certain that nobody will add to it.
  local reason = objection(path, draw, kind, choices.resume)
  if not reason then
    journal.begin(taken, kind.heading)
    return taken
  end
  taken.close()
  if choices.out then fail("%s %s", path, reason) end
  return runs.open(draw, choices, kind)
end

---@param file Appender
---@param games integer that it held
function runs.announce(file, games)
  local lead = games > 0 and ("Found %d games already played, in "):format(games)
  io.stderr:write(lead or "Results go to ", files.shorten(file.path), "\n")
end

---@param draw Entries
---@return string how to go on with the games so far
function runs.sameCommand(draw)
  local hasProgram = tables.find(draw.tournament.players, "program", true)
  return hasProgram and "The same command, with --resume," or "The same command"
end

return runs
