-- What the game sounds like, and feels like in the hand. With no sound device it is silent.
local sound = {}

local RUMBLE, GRIT, BRUSH, CROWD = 1, 2, 3, 4
sound.STROKES_PER_SECOND = 4.5

-- The ringing of granite: pitch in hertz, seconds to die away, and loudness.
local CLACK = {
  { 95, 0.09, 0.8 },
  { 190, 0.05, 0.9 },
  { 820, 0.022, 0.7 },
  { 1730, 0.014, 0.55 },
  { 2950, 0.008, 0.4 },
  { 4700, 0.004, 0.3 },
}
local CHORD = { 392, 494, 587, 784 }
local FANFARE = { 392, 523, 659, 784, 659, 784, 1047 }
local MURMUR = 0.02
-- Seconds: between the notes of a tune, for a cheer to swell, and for the biggest to last.
local BEAT, SWELL, LONGEST_CHEER = 0.13, 0.25, 3.5

---@class Sounds
---@field notes { time: number, pitch: number }[] that are yet to be struck
---@field cheer? { from: number, size: number }
---@field speed? number of the fastest stone. This and the next two last for one frame.
---@field isSweeping? boolean
---@field isWatched? boolean a crowd murmurs

---@return Sounds
function sound.new() return { notes = {} } end

---@param ui Ui
---@param pitch number
---@param seconds number
---@param gain number
local function strike(ui, pitch, seconds, gain)
  if ui.audio and not ui.muted then ui.audio:strike(pitch, seconds, gain) end
end

---@param ui Ui
---@param seconds number
function sound.buzz(ui, seconds)
  if not (ui.muted or ui.isCalm) then ui.window:buzz(seconds) end
end

---@param ui Ui
function sound.tick(ui) strike(ui, 1300, 0.012, 0.05) end

---@param ui Ui
---@param force number closing speed
function sound.clack(ui, force)
  local loudness = math.min(force / 2, 1) ^ 0.7
  for i, mode in ipairs(CLACK) do
    strike(ui, mode[1], mode[2], mode[3] * loudness ^ (1 + i / 6))
  end
  sound.buzz(ui, 0.01 + 0.05 * loudness)
end

---@param ui Ui
---@param pitches number[]
local function play(ui, pitches)
  for i, pitch in ipairs(pitches) do
    table.insert(ui.sounds.notes, { time = ui.clock + (i - 1) * BEAT, pitch = pitch })
  end
end

---The skip's call to sweep.
---@param ui Ui
function sound.urge(ui)
  play(ui, { 660, 880 })
  sound.buzz(ui, 0.03)
end

---@param ui Ui
---@param points integer more points ring more notes
function sound.chime(ui, points) play(ui, { table.unpack(CHORD, 1, math.min(points + 1, #CHORD)) }) end

---@param ui Ui
---@param size number up to 1, which is for a win
function sound.cheer(ui, size) ui.sounds.cheer = { from = ui.clock, size = size } end

---@param ui Ui
function sound.celebrate(ui)
  play(ui, FANFARE)
  sound.cheer(ui, 1)
  sound.buzz(ui, 0.25)
end

---@param ui Ui
---@return number from 0 to 1
local function cheering(ui)
  local cheer = ui.sounds.cheer
  if not cheer then return 0 end
  local age = ui.clock - cheer.from
  local left = 1 - age / (LONGEST_CHEER * math.sqrt(cheer.size))
  if left <= 0 then ui.sounds.cheer = nil end
  return cheer.size * math.min(age / SWELL, 1) * math.max(left, 0)
end

---@param ui Ui
---@param audio host.Audio
---@param cheer number
local function hold(ui, audio, cheer)
  local self = ui.sounds
  local volume = ui.muted and 0 or 1
  local pace = math.min((self.speed or 0) / 3, 1.3)
  local stroke = math.abs(math.cos(2 * math.pi * sound.STROKES_PER_SECOND * ui.clock))
  local brush = self.isSweeping and 0.04 + 0.2 * stroke or 0
  local clapping = 0.8 + 0.2 * math.sin(47 * ui.clock) * math.sin(29 * ui.clock)
  local crowd = (self.isWatched and MURMUR or 0) + 0.4 * cheer * clapping
  audio:hold(RUMBLE, 60 + 70 * pace, 0.7, volume * 1.6 * pace ^ 0.7)
  audio:hold(GRIT, 350 + 500 * pace, 1.2, volume * 0.12 * pace)
  audio:hold(BRUSH, 2400 + 1400 * stroke, 1.1, volume * brush)
  audio:hold(CROWD, 420 + 900 * cheer, 0.9, volume * crowd)
end

---Sets the sounds that last, at the end of every frame.
---@param ui Ui
---@return boolean isChanging by itself
function sound.sustain(ui)
  local self = ui.sounds
  for i = #self.notes, 1, -1 do
    if ui.clock >= self.notes[i].time then
      strike(ui, table.remove(self.notes, i).pitch, 0.3, 0.07)
    end
  end
  local cheer = cheering(ui)
  if ui.audio then hold(ui, ui.audio, cheer) end
  self.speed = nil
  self.isSweeping = nil
  self.isWatched = nil
  return self.cheer ~= nil or #self.notes > 0
end

return sound
