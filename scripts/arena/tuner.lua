-- Tunes an opponent's knobs by playing games. Its file has a line for each step, from which it resumes.
local chance = require("base.chance")
local digest = require("base.digest")
local formats = require("store.formats")
local identity = require("arena.identity")
local luck = require("analysis.luck")
local queue = require("base.queue")
local results = require("arena.results")
local runs = require("arena.runs")
local clamp = require("base.numbers").clamp
local fail = require("base.errors").fail
local files = require("base.files")
local headless = require("turn.headless")
local journal = require("base.journal")
local json = require("base.json")
local knobs = require("players.knobs")
local library = require("base.library")
local numbers = require("base.numbers")
local pool = require("base.pool")
local progress = require("arena.progress")
local shape = require("base.shape")
local spsa = require("arena.spsa")
local state = require("match.state")
local tables = require("base.tables")

local tuner = {}

-- Of a game's result. Between two sides that both always lose, the margin still shows the way.
local MARGIN_SHARE, BIG_MARGIN = 0.3, 5

local HEADING = shape.whole({
  { "lag", shape.number(1, 256, true) },
  -- Without these, nothing can be known of what played its games.
  { "tournament", results.TOURNAMENT, required = false },
  { "search", shape.label, required = false },
})
local STEP = shape.whole({
  { "step", shape.number(1, 1e9, true) },
  { "result", shape.number(-8000, 8000) },
  { "helpers", results.LATE_FILES, required = false },
})

---@alias Step { step: integer, result: number, helpers?: LateFiles }

---@class Tuner
---@field draw Entries whose first player is tuned
---@field against? Player unless it plays itself
---@field tuned Declared[]
---@field start table<string, number> all its knobs
---@field search Spsa

---@param self Tuner
---@param point number[]
---@return table<string, number> to about a thousandth of each range
function tuner.knobsAt(self, point)
  local set = tables.copy(self.draw.players[1].knobs or {})
  for i, knob in ipairs(self.tuned) do
    local range = knob.max - knob.min
    local value =
      numbers.round(knob.min + point[i] * range, 3 - math.ceil(math.log(range, 10) - 0.5))
    set[knob.name] = clamp(tonumber(("%.10g"):format(value)) or value, knob.min, knob.max)
  end
  return set
end

---@param draw Entries
---@param names? string[] as typed, or else all that have a range
---@return Declared[]
local function chosenKnobs(draw, names)
  local declared, owner, tuned = draw.checked[1].knobs, draw.players[1].name, {}
  for _, name in ipairs(names or {}) do
    local knob = knobs.find(declared, name, owner)
    if not knobs.hasRange(knob) then
      fail("%s's knob %s needs a min and a max, to be tuned", owner, knob.name)
    end
    tuned[#tuned + 1] = not tables.find(tuned, "name", knob.name) and knob or nil
  end
  for _, knob in ipairs(names and {} or declared) do
    tuned[#tuned + 1] = knobs.hasRange(knob) and knob.tune ~= false and knob or nil
  end
  if tuned[1] then return tuned end
  return fail(
    "%s has no knobs to tune: each needs its min and max, as in knobs = { bold = { 0.5, min = 0, max = 1 } }",
    owner
  )
end

---@param draw Entries
---@param choices { against?: Player, only?: string[] }
---@return Tuner
function tuner.new(draw, choices)
  local self = { draw = draw, against = choices.against, tuned = chosenKnobs(draw, choices.only) }
  self.start = knobs.values(draw.checked[1].knobs, draw.players[1].knobs)
  return self
end

---@param path string
---@return { lag: integer, tournament?: Tournament, search?: string } heading
---@return fun(): Step?
local function read(path)
  local parse = journal.reader(path)
  local function checkHeading(data) return HEADING((formats.upgrade("tuning", data)), "the heading") end
  local heading = parse(checkHeading) or fail("%s: is not a file of tuning", path)
  local function checkStep(data) return STEP(data, "a step") end
  return heading, function() return parse(checkStep) end
end

---@param self Tuner
---@param jobs integer
---@return RunKind
local function kindOf(self, jobs)
  local particulars = { self.tuned, self.against ~= nil }
  local search = digest.ofData(particulars)
  return {
    folder = "tuning",
    name = library.nameOf(self.draw.players[1].path):sub(1, 40),
    particulars = particulars,
    heading = json.encode(
      formats.stamped("tuning", {
        lag = math.max(jobs, spsa.USUAL_LAG),
        tournament = self.draw.tournament,
        search = search,
      }),
      { "hogline", "format" }
    ),
    read = read,
    difference = function(heading)
      return heading.search ~= search and "it tunes other knobs, or against another" or nil
    end,
  }
end

---@param self Tuner
---@param line Step that the game is part of
---@param players table<hogline.Team, Player>
---@param onFault fun(player: Player, fault: Problem)
---@return number red's result: from -1 to 1, less its luck
local function play(self, line, players, onFault)
  local draw = self.draw
  local seed = math.floor(1e9 * chance.uniform(draw.tournament.seed, chance.TUNING, line.step))
  local match = state.new(tables.copy(draw.terms, { seed = seed, players = players }))
  local fortune = luck.begin(match)
  local seats = headless.play(match, draw.limits, function(played)
    fortune = luck.add(fortune, played.turn)
    if played.turn.fault then onFault(players[played.play.team], played.turn.fault) end
  end)
  identity.noteLateFiles(draw, assert(line.helpers), seats, {
    red = players.red == self.against and 2 or 1,
    yellow = players.yellow == self.against and 2 or 1,
  })
  local won = not match.winner and 0 or match.winner == "red" and 1 or -1
  local margin = clamp((match.score.red - match.score.yellow) / BIG_MARGIN, -1, 1)
  local earned = won - 2 * (fortune or 0)
  return (1 - MARGIN_SHARE) * earned + MARGIN_SHARE * margin
end

---Two games on one seed. The sides meet with each colour, or each meets the other opponent with the same.
---@param self Tuner
---@param step integer
---@param onFault fun(player: Player, fault: Problem)
---@return Step
local function playStep(self, step, onFault)
  local line = { step = step, result = 0, helpers = {} }
  local sides = { spsa.sides(self.search, step) }
  for i, point in ipairs(sides) do
    sides[i] = tables.copy(self.draw.players[1], { knobs = tuner.knobsAt(self, point) })
  end
  local function result(side, other)
    local isRed = not self.against or step % 2 == 1
    local players = isRed and { red = side, yellow = other } or { red = other, yellow = side }
    return (isRed and 1 or -1) * play(self, line, players, onFault)
  end
  local first = result(sides[1], self.against or sides[2])
  line.result = numbers.round((first - result(sides[2], self.against or sides[1])) / 2, 4)
  if not next(line.helpers) then line.helpers = nil end
  return line
end

---Begins the search, and takes in whatever steps an earlier run played.
---@param self Tuner
---@param path string
---@param steps integer
---@return integer that the file held
local function resume(self, path, steps)
  local heading, lines = read(path)
  local point = {}
  for i, knob in ipairs(self.tuned) do
    point[i] = (self.start[knob.name] - knob.min) / (knob.max - knob.min)
  end
  self.search = spsa.new(point, self.draw.tournament.seed, heading.lag)
  local count = 0
  for line in lines do
    if line.step <= steps and not queue.has(self.search.results, line.step) then
      spsa.add(self.search, line.step, line.result)
      count = count + 1
    end
  end
  return count
end

---@param self Tuner
---@param steps integer
---@param choices RunChoices|{ jobs: integer }
---@return boolean complete false after Ctrl-C
function tuner.play(self, steps, choices)
  local file <close> = runs.open(self.draw, choices, kindOf(self, choices.jobs))
  local played = resume(self, file.path, steps)
  runs.announce(file, 2 * played)
  local search = self.search
  local begun = 0
  local bar <close> = progress.new(2 * steps, 2 * played, false)
  local function onFault(player, fault)
    progress.sayOnce(
      bar,
      "fault",
      ("%s's first fault: %s"):format(player.name, files.readable(fault))
    )
  end
  return pool.run({
    jobs = choices.jobs,
    next = function()
      while queue.has(search.results, begun + 1) do
        begun = begun + 1
      end
      local step = begun + 1
      if step > steps or not spsa.sides(search, step) then return nil end
      begun = step
      return function() return playStep(self, step, onFault) end
    end,
    finish = function(line)
      file.append(json.encode(line, { "step" }) .. "\n")
      spsa.add(search, line.step, line.result)
      bar.done = bar.done + 1
      progress.step(bar, "")
    end,
  })
end

return tuner
