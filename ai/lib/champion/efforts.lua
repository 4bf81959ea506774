-- How hard the champion thinks, and how carefully it sweeps.
local efforts = {}

---@class champion.Effort: search.Effort
---@field step number metres of broom between the lines scanned for a hit
---@field shortlist integer draws, and as many hits, that become candidates

efforts.LEAST = 0.1
efforts.MOST = 16

---It looks at more shots, and at each of them more often, so each count goes by the square root.
---@param size number times the usual time
---@return champion.Effort
function efforts.times(size)
  if not (type(size) == "number" and size >= efforts.LEAST and size <= efforts.MOST) then
    error(("effort must be from %g to %g, got %s"):format(efforts.LEAST, efforts.MOST, size), 0)
  end
  local root = math.sqrt(size)
  local function more(usual) return math.ceil(usual * root) end
  return {
    step = 0.03 / root,
    shortlist = more(16),
    slips = more(32),
    refining = { finalists = more(5), rounds = 4, slips = more(128) },
    replies = { finalists = more(4), slips = more(8) },
  }
end

---@type champion.Effort
efforts.QUICK =
  { step = 0.07, shortlist = 6, slips = 8, refining = { finalists = 2, rounds = 1, slips = 8 } }

---What the network is taught by, with so many stones to come. All that it learns rests on the last
---stones, and there one fine shot decides the end, so those get most.
---@param toCome integer with this one
---@return champion.Effort
function efforts.teaching(toCome)
  if toCome <= 3 then
    return {
      step = 0.03,
      shortlist = 10,
      slips = 16,
      refining = { finalists = 3, rounds = 3, slips = 40 },
    }
  end
  return {
    step = 0.055,
    shortlist = 6,
    slips = 16,
    refining = { finalists = 2, rounds = 1, slips = 16 },
  }
end

---For each of the other team's replies.
---@type champion.Effort
efforts.REPLY =
  { step = 0.08, shortlist = 5, slips = 8, refining = { finalists = 2, rounds = 1, slips = 16 } }

---In a play-out, where a weak last stone would wrong the team with the hammer.
---@param toCome integer with this one
---@return champion.Effort
function efforts.playingOut(toCome) return toCome <= 2 and efforts.teaching(toCome) or efforts.REPLY end

---@type sweepers.Plans
efforts.PLANS = { starts = 7, lengths = 9, around = 2 }

---@type sweepers.Stages
efforts.STAGES = {
  guesses = 9,
  slips = 4,
  now = { 0, 0.5, 1 },
  later = { 0, 0.1, 0.22, 0.36, 0.52, 0.72, 1 },
  last = { 0, 0.05, 0.1, 0.17, 0.25, 0.35, 0.5, 0.7, 1 },
}

return efforts
