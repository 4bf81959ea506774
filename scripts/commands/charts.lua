-- The review of a chart. With no throws to cost, it has the chance of winning, and the champion's calls.
local calls = require("match.calls")
local columns = require("text.columns")
local commentary = require("text.commentary")
local findings = require("commands.findings")
local keystones = require("analysis.keystones")
local review = require("analysis.review")
local state = require("match.state")
local tables = require("base.tables")
local words = require("text.words")
local yardstick = require("analysis.yardstick")

local charts = {}

-- Columns of the graph, from no chance to a certainty.
local BAR = 30

---@param moment Moment
---@return boolean
function charts.applyTo(moment)
  return moment.play.action == "throw" and state.isCallable(moment.before)
end

---@param moment Moment
---@param shot hogline.Shot with its `value`
---@return ToldCall
local function told(moment, shot)
  return findings.call(moment.before, shot, calls.meaning(moment.before, shot), shot.value)
end

---@param moments Moment[] to which it applies
---@return { best: ToldCall }[]
function charts.study(moments)
  local seat <close> = yardstick.open()
  local list = {}
  for i, moment in ipairs(moments) do
    list[i] = { best = told(moment, keystones.calls(seat, moment, 1)[1]) }
  end
  return list
end

---@param key KeyStone
---@return table<string, any>
local function keyData(key)
  local play = key.moment.play
  local data = { ["end"] = play.endNumber, stone = play.shotNumber, team = play.team, calls = {} }
  data.call = play.call
  data.before = findings.rounded(key.before)
  data.after = findings.rounded(key.after)
  for i, shot in ipairs(key.calls) do
    data.calls[i] = told(key.moment, shot)
  end
  return data
end

---@param summary table<string, any> which gains what only a chart has
---@param moments Moment[]
---@param chances number[]
function charts.complete(summary, moments, chances)
  summary.title = moments[1].before.title
  summary.ends = {}
  summary.keyStones = {}
  for i, moment in ipairs(moments) do
    local play = moment.play
    local row = tables.copy(summary.plays[i], { call = play.call, turn = play.turn })
    local before, after = review.ownChances(moments, chances, i)
    row.grade = play.grade
    row.rated = review.isRated(moment)
    row.swing = review.isMeasured(moment) and findings.rounded(after - before) or nil
    summary.plays[i] = row
    if play.verdict.points then
      local scored = { hammer = moment.before.hammer, points = play.verdict.points }
      summary.ends[play.endNumber] = tables.copy(scored, { redAfter = row.redAfter })
    end
  end
  for i, key in ipairs(keystones.of(moments, chances)) do
    summary.keyStones[i] = keyData(key)
  end
end

---@param chance number
---@return string
local function bar(chance)
  local filled = math.floor(chance * BAR + 0.5)
  return ("█"):rep(filled) .. ("·"):rep(BAR - filled)
end

---@param summary table<string, any>
local function tellEnds(summary)
  local first = summary.plays[1].redBefore
  local rows = { { "", "", "0–0", first, bar(first) } }
  local score = { red = 0, yellow = 0 }
  for number, played in ipairs(summary.ends) do
    score = { red = score.red + played.points.red, yellow = score.yellow + played.points.yellow }
    local line = ("%d–%d"):format(score.red, score.yellow)
    local chance = played.redAfter
    table.insert(rows, { number, summary.players[played.hammer], line, chance, bar(chance) })
  end
  local list = { { "End", "%d" }, { "Hammer" }, { "Score" }, { "Chance", words.chance }, { "" } }
  columns.print(list, rows)
end

---@param call ToldCall
---@return string
local function named(call) return ("%s: %s"):format(call.name, words.chance(call.chance)) end

local STONES = {
  { "", "%3d" },
  { "" },
  { "Chance", words.chance },
  { "Swing", columns.points },
  { "Charted" },
  { "The champion’s call, and the thrower’s chance with it" },
}

---@param summary table<string, any>
---@param moments Moment[]
local function tellStones(summary, moments)
  local rows = {}
  for i, play in ipairs(summary.plays) do
    local best = play.best and named(play.best) or ""
    local what = commentary.charted(moments[i].play)
    local chance = play.rated and play.redAfter
    rows[i] = { play.stone, summary.players[play.team], chance, play.swing or false, what, best }
    if play.action == "notCharted" then
      rows[i] = { "", "", chance, false, "The rest is not charted", "" }
    end
  end
  local lines = columns.lines(STONES, rows)
  local isTold = false
  for i, moment in ipairs(moments) do
    if moment.play.opening then isTold = moment.play.action == "throw" end
    if moment.play.opening and isTold then
      local score = moment.before.score
      print(
        ("\n%s, at %d–%d."):format(commentary.endTitle(moment.before), score.red, score.yellow)
      )
      print(lines[1])
    end
    if isTold then print(lines[i + 1]) end
  end
end

---@param summary table<string, any>
local function tellKeyStones(summary)
  if summary.keyStones[1] then
    print("\nThe stones that moved it most, and what could be called:")
  end
  for _, key in ipairs(summary.keyStones) do
    local name = summary.players[key.team]
    local who = ("End %d, stone %d, %s"):format(key["end"], key.stone, name)
    if key.call then who = ("%s (%s)"):format(who, key.call) end
    print(("\n%s: from %s to %s."):format(who, words.chance(key.before), words.chance(key.after)))
    for _, call in ipairs(key.calls) do
      print("    " .. named(call))
    end
  end
end

---@param summary table<string, any>
---@param moments Moment[]
function charts.tell(summary, moments)
  print(
    ("Each chance is that of %s winning, after the end or the stone."):format(summary.players.red)
  )
  if summary.keyStones[1] then
    print(
      "A swing is what a stone gained its team, in percentage points, where the chart can tell."
    )
  end
  tellEnds(summary)
  tellStones(summary, moments)
  tellKeyStones(summary)
end

return charts
