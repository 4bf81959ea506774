-- A chart as a match. Its stones are plays with no shot, since nobody knows how they were thrown. The chart says
-- what happened, and the rules only how an end is set up and which stones are protected.
local easing = require("store.easing")
local fail = require("base.errors").fail
local history = require("match.history")
local hogline = require("hogline")
local library = require("base.library")
local modes = require("store.modes")
local questions = require("store.questions")
local referee = require("match.referee")
local roster = require("players.roster")
local setup = require("store.setup")
local state = require("match.state")
local strings = require("base.strings")
local tables = require("base.tables")

local charted = {}

---A game that goes on when a team leads after its last end was a longer one.
---@param chart Chart
---@param usual integer
---@return integer ends that it was to have
local function lengthOf(chart, usual)
  local length = chart.length or usual
  local lead = 0
  for number = 1, #chart.ends - 1 do
    local points = assert(chart.ends[number].points)
    lead = lead + points.red - points.yellow
    -- Games have an even number of ends.
    if number >= length and lead ~= 0 then length = number + 2 - number % 2 end
  end
  return length
end

---Every file is the game's own, whatever the user has under that name.
---@param chart Chart
---@return Terms
local function termsOf(chart)
  local modeFile = library.bundled("mode", chart.mode)
  local mode = modes.read(modeFile.path)
  local terms = setup.terms({
    rules = library.bundled("rules", mode.rules or modes.STANDARD_RULES).path,
    ice = library.bundled("ice", mode.ice).path,
    level = library.bundled("level", chart.level).path,
    red = roster.HUMAN,
    yellow = roster.HUMAN,
    hammer = chart.ends[1].hammer,
    ends = lengthOf(chart, mode.ends),
    seed = 1,
  }, tables.copy(mode, { scenarios = false }))
  terms.modeFile = modeFile
  terms.level = tables.copy(terms.level, { iceSpread = 0, iceDrift = 0 })
  for _, team in ipairs(state.TEAMS) do
    local given = chart.teams[team] or { name = strings.capitalised(team) }
    terms.players[team] = questions.team(given.name, given.lineup)
  end
  return tables.copy(terms, { isChart = true, title = chart.title, date = chart.date })
end

---@param stones? hogline.Stone[] as they were charted
---@return Verdict
local function seen(stones)
  if not stones then return { stones = {}, isUnseen = true } end
  local eased = easing.intoPlay(stones)
  local team, count = hogline.scoreEnd(eased)
  local lie = team and tables.copy({ red = 0, yellow = 0 }, { [team] = count })
  return { stones = eased, lie = lie }
end

---Where the rules offer a choice of placed stones, the first is the usual one.
---@param match Match
---@param start? hogline.Stone[]
local function open(match, start)
  referee.prepare(match)
  local usual = state.choice(match, "forfeit") or match
  local verdict = seen(start or usual.stones)
  verdict.blankLosesHammer = match.blankLosesHammer
  state.open(match, verdict)
end

---@param match Match of a chart
---@return hogline.Stone[][] each way in which the rules let its end's stones be placed, the usual one first
function charted.placings(match)
  local fresh = referee.prepare(state.new(tables.copy(match.start, { hammer = match.hammer })))
  local placings = {}
  for _, choice in ipairs((state.question(fresh) or {}).choices or {}) do
    if choice.hammer == match.hammer then table.insert(placings, choice.stones) end
  end
  return placings
end

---@param match Match in the end that is scored
---@param points hogline.Points
---@return hogline.Team
local function hammerByRules(match, points)
  local endless = { ends = state.LAST_END, shotNumber = 2 * match.stonesPerTeam }
  return assert(
    referee.judge(tables.copy(match, endless), { action = "throw", count = points }).hammer
  )
end

---@param match Match
---@param played ChartedEnd
---@return Play[] one for each stone, and one for all those that a scored end leaves out
local function playsOf(match, played)
  local total = 2 * match.stonesPerTeam
  local plays = {}
  for place, stone in ipairs(played.stones) do
    local where = ("end %d, stone %d"):format(match.endNumber, place)
    if place > total then
      fail("%s: an end of %s has %d stones", where, match.modeFile.name, total)
    end
    local verdict = seen(stone.after)
    if place < total and #verdict.stones == hogline.SHEET.maxStones then
      fail("%s: leaves %d stones in play, with more to be thrown", where, #verdict.stones)
    end
    plays[place] = tables.copy(stone, { action = "throw", verdict = verdict })
    plays[place].after = stone.after and verdict.stones
  end
  if played.points and #plays < total then
    table.insert(
      plays,
      { action = #plays == total - 1 and "throw" or "notCharted", verdict = seen(nil) }
    )
  end
  return plays
end

---@param match Match
---@param chart Chart
---@param verdict Verdict of the end's last play, which gains its points and what follows from them
local function score(match, chart, verdict)
  local points = assert(chart.ends[match.endNumber].points)
  local following = chart.ends[match.endNumber + 1]
  local isLevel = match.score.red + points.red == match.score.yellow + points.yellow
  verdict.points = points
  if
    not verdict.isUnseen and not tables.areEqual(verdict.lie or { red = 0, yellow = 0 }, points)
  then
    verdict.why = "That is the official score, though the stones seem to lie otherwise."
  end
  if following then
    verdict.hammer = following.hammer
  elseif match.endNumber >= match.ends and not isLevel then
    verdict.finish = "played"
  else
    verdict.hammer = hammerByRules(match, points)
  end
end

---Finishes a game that had more to come.
---@param match Match
local function shakeHands(match)
  if match.state == "scored" then open(match) end
  local play = { action = "stopLevel", verdict = { finish = "played", isUnseen = match.isUnseen } }
  if match.score.red ~= match.score.yellow then
    local by = match.score.red < match.score.yellow and "red" or "yellow"
    play = { action = "concede", by = by, verdict = {} }
  end
  history.make(match, play)
end

---@param chart Chart
---@return Match
function charted.match(chart)
  local match = state.new(termsOf(chart))
  for number, played in ipairs(chart.ends) do
    if #(played.start or {}) == hogline.SHEET.maxStones then
      fail("end %d: starts with %d stones in play, and none to be thrown", number, #played.start)
    end
    open(match, played.start)
    local plays = playsOf(match, played)
    for place, play in ipairs(plays) do
      if not match.isUnseen then referee.askOptions(match) end
      if place == #plays and played.points then score(match, chart, play.verdict) end
      history.make(match, play)
    end
  end
  if chart.finished and match.state ~= "over" then shakeHands(match) end
  return match
end

return charted
