-- Keeps a game's record on disk, after every play and every change to the ice or an opponent's knobs.
local archive = require("store.archive")
local bonspiel = require("bonspiel")
local errors = require("base.errors")
local files = require("base.files")
local notices = require("ui.kit.notices")
local platform = require("base.platform")
local record = require("store.record")

local recording = {}

-- Seconds. A slider changes the ice every frame, and a write waits for the disk.
local SETTLING = 0.4

---@class Recording
---@field path string
---@field continues? Unfinished an earlier sitting, whose file this one makes needless
---@field size? integer of the file, as this window last left it
---@field failing? boolean
---@field knobs? hogline.Knobs as last seen
---@field iceFile? Entry
---@field red? table<string, number> that opponent's knobs
---@field yellow? table<string, number>
---@field due? number when a change to the ice is to be written

---@param path? string of a bonspiel's game
---@param continues? Unfinished
---@return Recording
function recording.new(path, continues)
  return {
    path = path or archive.newPath(),
    continues = continues,
    size = path and platform.stat(path).size,
  }
end

---A bonspiel's game has one file. If another window has played on in it, this one leaves it be.
---@param self Recording
---@param ui Ui
---@param match Match
local function giveWay(self, ui, match)
  if not match.occasion or platform.stat(self.path).size == self.size then return end
  self.path, match.occasion = archive.newPath(), nil
  bonspiel.stop(ui.services.bonspiel)
  ui.services.bonspiel = bonspiel.open(ui.services.bonspiel.folder)
  local why = errors.new({ cause = "Another window has played on in the bonspiel’s game." })
  notices.warn(ui, "This game is now a friendly, and is saved apart.", why)
end

---The whole record is written each time, so one that works makes up for any that failed.
---@param self Recording
---@param ui Ui
---@param match Match
function recording.keep(self, ui, match)
  local _, problem = errors.try(function()
    giveWay(self, ui, match)
    files.write(self.path, record.text(match), { replace = true })
    self.size = platform.stat(self.path).size
  end)
  if problem and not self.failing then
    notices.warn(ui, "This game is not being saved. Play goes on.", problem)
  end
  if self.failing and not problem then notices.announce(ui, "The game is saved again") end
  self.failing, self.due = problem ~= nil, nil
  if self.continues and not problem then
    archive.retire(self.continues)
    self.continues = nil
  end
end

---@param self Recording
---@param ui Ui
---@param match Match
---@return boolean? isDue to be kept
function recording.update(self, ui, match)
  local red, yellow = match.players.red.knobs, match.players.yellow.knobs
  if
    match.knobs ~= self.knobs
    or match.iceFile ~= self.iceFile
    or red ~= self.red
    or yellow ~= self.yellow
  then
    self.due = self.knobs and #match.plays > 0 and ui.clock + SETTLING or nil
    self.knobs, self.iceFile, self.red, self.yellow = match.knobs, match.iceFile, red, yellow
  end
  return self.due and ui.clock >= self.due
end

return recording
