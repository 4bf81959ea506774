-- What the game sounds like. With no sound device it is silent.
local sound = {}

local RUMBLE, GRIT, BRUSH = 1, 2, 3
sound.STROKES_PER_SECOND = 4.5

-- The ringing of granite: pitch in hertz, seconds to die away, and loudness.
local CLACK = {
  { 190, 0.05, 0.9 },
  { 820, 0.022, 0.7 },
  { 1730, 0.014, 0.55 },
  { 2950, 0.008, 0.4 },
  { 4700, 0.004, 0.3 },
}
local CHORD = { 392, 494, 587, 784 }

---@param ui Ui
---@param pitch number
---@param seconds number
---@param gain number
local function strike(ui, pitch, seconds, gain)
  if ui.audio and not ui.muted then ui.audio:strike(pitch, seconds, gain) end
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
end

---@param ui Ui
---@param points integer more points ring more notes
function sound.chime(ui, points)
  for i = 1, math.min(points + 1, #CHORD) do
    strike(ui, CHORD[i], 0.35, 0.07)
  end
end

---Sets the sounds that last, in every frame.
---@param ui Ui
function sound.sustain(ui)
  if not ui.audio then return end
  local speed, sweeping = ui.rumble and ui.rumble.speed or 0, ui.rumble and ui.rumble.sweeping
  local volume = ui.muted and 0 or 1
  local pace = math.min(speed / 3, 1.3)
  local stroke = math.abs(math.cos(2 * math.pi * sound.STROKES_PER_SECOND * ui.clock))
  ui.audio:hold(RUMBLE, 60 + 70 * pace, 0.7, volume * 1.6 * pace ^ 0.7)
  ui.audio:hold(GRIT, 350 + 500 * pace, 1.2, volume * 0.12 * pace)
  ui.audio:hold(BRUSH, 2400 + 1400 * stroke, 1.1, sweeping and volume * (0.04 + 0.2 * stroke) or 0)
end

return sound
