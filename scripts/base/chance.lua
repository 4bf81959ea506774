-- Seeded randomness with no state: a draw depends only on the seed and on what it is for. So a
-- reload, or one more draw elsewhere, never changes a game.
local chance = {}

-- JSON is written with 14 digits, and a seed must survive that.
chance.LARGEST_SEED = 99999999999999

-- What a draw is for.
chance.TOSS = 1
chance.SPEED = 2
chance.BROOM = 3
chance.OPPONENT = 4
chance.REMATCH = 5
chance.ARENA = 6
chance.ADVICE = 7
chance.RULES = 8
chance.BAD_THROW = 9
chance.GLIMPSES = 10
chance.ICE = 11
chance.STOPWATCH = 12
chance.TUNING = 13
chance.LUCK = 14
chance.DAILY = 15
chance.PLAY_OUT = 16

---The SplitMix64 finaliser.
---@param x integer
---@return integer
function chance.scramble(x)
  x = x + 0x9E3779B97F4A7C15
  x = (x ~ (x >> 30)) * 0xBF58476D1CE4E5B9
  x = (x ~ (x >> 27)) * 0x94D049BB133111EB
  return x ~ (x >> 31)
end

---Tells texts apart, but is no defence against forgery.
---@param text string
---@return integer
function chance.keyOf(text)
  local state, padded = #text, text .. ("\0"):rep(7)
  for position = 1, #text, 8 do
    state = chance.scramble(state ~ string.unpack("<i8", padded, position))
  end
  return state
end

---@param ... integer the seed, the purpose, and whatever else tells this draw from others
---@return number uniform from 0 to under 1
function chance.uniform(...)
  local state = 0
  for _, key in ipairs({ ... }) do
    state = chance.scramble(state ~ key)
  end
  return (state >> 11) / (1 << 53)
end

---@param ... integer as for uniform
---@return number normal with mean 0 and deviation 1
function chance.normal(...)
  local radius = math.sqrt(-2 * math.log(1 - chance.uniform(1, ...)))
  return radius * math.cos(2 * math.pi * chance.uniform(2, ...))
end

---@return integer
function chance.freshSeed() return math.random(1, 999999) end

return chance
