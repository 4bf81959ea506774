-- Keeps a windowed game's record on disk, after every play and every change to the ice.
local archive = require("store.archive")
local files = require("base.files")
local problems = require("ui.kit.notices")
local record = require("store.record")

local recording = {}

-- Seconds. A slider changes the ice every frame, and a write waits for the disk.
local SETTLING = 0.4

---@class Recording
---@field path string
---@field continues? Unfinished an earlier sitting, whose file this one makes needless
---@field failing? boolean
---@field knobs? hogline.Knobs as last seen
---@field iceFile? Entry
---@field due? number when a change to the ice is to be written

---@param continues? Unfinished
---@return Recording
function recording.new(continues) return { path = archive.newPath(), continues = continues } end

---The whole record is written each time, so one that works makes up for any that failed.
---@param app App
function recording.keep(app)
  local self = app.game.recording
  if not self then return end
  local ok, problem = pcall(files.write, self.path, record.text(app.game.match))
  if not ok and not self.failing then
    problems.warn(app, "This game is not being saved. Play goes on.", problem)
  elseif ok and self.failing then
    problems.announce(app, "The game is saved again")
  end
  self.failing = not ok
  if ok and self.continues then
    archive.retire(self.continues)
    self.continues = nil
  end
end

---@param app App
function recording.update(app)
  local self = app.game and app.game.recording
  if not self then return end
  local match = app.game.match
  if match.knobs ~= self.knobs or match.iceFile ~= self.iceFile then
    self.due = self.knobs and #match.plays > 0 and app.clock + SETTLING or nil
    self.knobs, self.iceFile = match.knobs, match.iceFile
  elseif self.due and app.clock >= self.due then
    self.due = nil
    recording.keep(app)
  end
end

return recording
