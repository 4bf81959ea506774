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

---@param app App
---@param pitch number
---@param seconds number
---@param gain number
local function strike(app, pitch, seconds, gain)
  if app.audio and not app.settings.muted then app.audio:strike(pitch, seconds, gain) end
end

---@param app App
function sound.tick(app) strike(app, 1300, 0.012, 0.05) end

---@param app App
---@param force number closing speed
function sound.clack(app, force)
  local loudness = math.min(force / 2, 1) ^ 0.7
  for i, mode in ipairs(CLACK) do
    strike(app, mode[1], mode[2], mode[3] * loudness ^ (1 + i / 6))
  end
end

---@param app App
---@param points integer more points ring more notes
function sound.chime(app, points)
  for i = 1, math.min(points + 1, #CHORD) do
    strike(app, CHORD[i], 0.35, 0.07)
  end
end

---Sets the sounds that last, and must be called whenever they may have changed.
---@param app App
---@param speed number of the fastest stone
---@param sweeping boolean
function sound.sustain(app, speed, sweeping)
  if not app.audio then return end
  local volume = app.settings.muted and 0 or 1
  local pace = math.min(speed / 3, 1.3)
  local stroke = math.abs(math.cos(2 * math.pi * sound.STROKES_PER_SECOND * app.clock))
  app.audio:hold(RUMBLE, 60 + 70 * pace, 0.7, volume * 1.6 * pace ^ 0.7)
  app.audio:hold(GRIT, 350 + 500 * pace, 1.2, volume * 0.12 * pace)
  app.audio:hold(BRUSH, 2400 + 1400 * stroke, 1.1, sweeping and volume * (0.04 + 0.2 * stroke) or 0)
end

return sound
