-- What a tournament found, as JSON or in words.
local columns = require("text.columns")
local hogline = require("hogline")
local json = require("base.json")
local standings = require("arena.standings")
local statistics = require("arena.statistics")
local tables = require("base.tables")

local BIG_END = standings.BIG_END
-- If the first hammer wins this share of at least so many games, they say little about the players.
local TOSS_DECIDES, FEWEST_GAMES = 0.9, 10

local report = {}

---@param value number
---@param places integer
---@return number
local function rounded(value, places) return tonumber(("%." .. places .. "f"):format(value)) + 0.0 end

---@param tally table<integer, integer>
---@param from integer
---@param to integer
---@return integer
local function ends(tally, from, to)
  local sum = 0
  for count = from, to do
    sum = sum + (tally[count] or 0)
  end
  return sum
end

---@param split Split
---@return { wins: integer, losses: integer }
local function record(split) return { wins = split.wins, losses = split.losses } end

---@param player Standing
---@param rating number
---@return table
local function describePlayer(player, rating)
  local with = math.max(ends(player.withHammer, -BIG_END, BIG_END), 1)
  local without = math.max(ends(player.withoutHammer, -BIG_END, BIG_END), 1)
  local hammerEnds = {}
  for count = -BIG_END, BIG_END do
    hammerEnds[#hammerEnds + 1] = player.withHammer[count] or 0
  end
  return {
    name = player.name,
    wins = player.wins,
    losses = player.losses,
    draws = player.draws,
    withFirstHammer = record(player.first),
    withoutFirstHammer = record(player.second),
    unexplainedLosses = player.first.lost,
    faults = player.faults,
    elo = rounded(rating, 1),
    hammerEnds = hammerEnds,
    hammerPoints = rounded(player.hammerPoints / with, 3),
    blanks = rounded(ends(player.withHammer, 0, 0) / with, 3),
    steals = rounded(ends(player.withoutHammer, -BIG_END, -1) / without, 3),
    forces = rounded(ends(player.withoutHammer, 1, 1) / without, 3),
    meanThinking = rounded(player.seconds / math.max(player.stones, 1), 4),
    longestThinking = player.longest,
  }
end

---@param self Standings
---@param estimate Estimate
---@return string
---@return boolean? isOpen
local function verdict(self, estimate)
  -- Each further way to get a verdict would be one more chance of a wrong one.
  if self.shard.count > 1 then return "one shard: give them all to `hogline merge`", true end
  if self.stronger then return "stronger" end
  if self.stronger == false then return ("not stronger by %g Elo"):format(self.margin) end
  if self.margin then return "too close to call: allow the test more --games", true end
  if not estimate.more then return estimate.elo > 0 and "stronger" or "weaker" end
  if estimate.more == 0 then return "about as strong" end
  return ("too close to call: play about %d more"):format(estimate.more), true
end

---@param estimate Estimate
---@return { elo: number, low: number, high: number }
local function interval(estimate)
  return {
    elo = rounded(estimate.elo, 1),
    low = rounded(estimate.low, 1),
    high = rounded(estimate.high, 1),
  }
end

---@param self Standings
---@param sample Sample
---@return Estimate on which the verdict rests
local function bestEstimate(self, sample)
  return statistics.estimate(statistics.adjusted(sample), #self.pairings)
end

---@param self Standings
---@return table
function report.summarise(self)
  local summary = { games = self.games, players = {}, pairings = {}, seed = self.tournament.seed }
  local ratings = statistics.ratings(#self.players, self.pairings)
  summary.missing = self.missing
  if self.games > 0 and not self.hasLuck then
    local isOld = self.tournament.version ~= hogline.VERSION
    summary.unadjusted = isOld and "these games were stored without it"
      or "it is known only under the usual scoring"
  end
  summary.firstHammerWins = 0
  for i, rating in ipairs(ratings) do
    summary.players[i] = describePlayer(self.players[i], rating - ratings[#ratings])
    summary.firstHammerWins = summary.firstHammerWins + self.players[i].first.wins
  end
  summary.tossDecided = self.games >= FEWEST_GAMES
    and summary.firstHammerWins >= TOSS_DECIDES * self.games
  for i, pairing in ipairs(self.pairings) do
    local best = bestEstimate(self, pairing.sample)
    summary.pairings[i] =
      tables.copy(interval(statistics.estimate(statistics.raw(pairing.sample))), {
        first = self.players[pairing.first].name,
        second = self.players[pairing.second].name,
        wins = pairing.wins,
        losses = pairing.losses,
        adjusted = pairing.sample.hasLuck and interval(best),
        verdict = (verdict(self, best)),
      })
  end
  return summary
end

---@param self Standings
function report.printJson(self) print(json.encode(report.summarise(self), { "games", "players" })) end

-- Each shows the field of a player's summary that it names.
local COLUMNS = {
  { "", field = "name" },
  { "Won", "%d", field = "wins" },
  { "Lost", "%d", field = "losses" },
  { "Elo", "%+.0f", field = "elo" },
  { "Points", "%+.2f", field = "hammerPoints", over = "With hammer" },
  { "Blank", columns.percent, field = "blanks" },
  { "Steal", columns.percent, field = "steals", over = "Without it" },
  { "Force", columns.percent, field = "forces" },
  { "Faults", "%d", field = "faults" },
  { "Mean", "%.3f", field = "meanThinking", over = "Seconds a stone" },
  { "Longest", "%.3f", field = "longestThinking" },
}

---@param self Standings
---@param pairing table
---@param sample Sample
---@param isTossDecided boolean
local function printPairing(self, pairing, sample, isTossDecided)
  local function inWords(each)
    local form = "%+d Elo (95%% interval %+d to %+d)"
    return form:format(
      math.floor(each.elo + 0.5),
      math.floor(each.low + 0.5),
      math.floor(each.high + 0.5)
    )
  end
  local score = ("%s v %s: %d–%d"):format(
    pairing.first,
    pairing.second,
    pairing.wins,
    pairing.losses
  )
  print(("%s, %s."):format(score, inWords(pairing)))
  local adjusted = pairing.adjusted
  if adjusted and (adjusted.low ~= pairing.low or adjusted.high ~= pairing.high) then
    print(("  With the luck taken out: %s."):format(inWords(adjusted)))
  end
  local estimate = bestEstimate(self, sample)
  local words, isOpen = verdict(self, estimate)
  if isTossDecided and estimate.more and self.stronger == nil then
    print("  The toss decided nearly every game, so this says little of either.")
  elseif self.stronger ~= nil then
    local form = "  %s is %s. The test for a gain of %g Elo stopped after %d games."
    print(form:format(pairing.first, words, self.margin, self.games))
  elseif not isOpen then
    print(("  %s is %s."):format(pairing.first, words))
  elseif self.margin or self.shard.count > 1 then
    print(("  It is %s."):format(words))
  else
    local leader = estimate.low > 0 and pairing.first or estimate.high < 0 and pairing.second
    local leaning = leader and ("leans to %s, but "):format(leader) or ""
    print(("  It %sis %s, for %d in all."):format(leaning, words, 2 * sample.pairs + estimate.more))
  end
end

---@param self Standings
---@param summary table
local function printToss(self, summary)
  local form = "\nThe first hammer won %d of %d games (%.0f%%)."
  print(
    form:format(
      summary.firstHammerWins,
      self.games,
      100 * summary.firstHammerWins / math.max(self.games, 1)
    )
  )
  for _, player in ipairs(self.players) do
    local first, second = player.first, player.second
    print(
      ("  %s went %d–%d with it, and %d–%d without."):format(
        player.name,
        first.wins,
        first.losses,
        second.wins,
        second.losses
      )
    )
  end
  if summary.tossDecided and self.tournament.level == "exact" then
    print("  For a contest, add --level league.")
  end
end

---A loss without the first hammer may be nobody's fault, so those with it come first.
---@param player Standing
local function printLosses(player)
  local split = player.first.lost[1] and player.first or player.second
  if not split.lost[1] then return end
  print(
    ("\n%s lost game%s %s%s%s. To see one, add --game %d to the arena's command."):format(
      player.name,
      split.lost[2] and "s" or "",
      table.concat(split.lost, ", "),
      split.losses > #split.lost and " and more" or "",
      split == player.first and " with the first hammer" or ", but never with the first hammer",
      split.lost[1]
    )
  )
end

---@param self Standings
---@param summary table
function report.printPairings(self, summary)
  for i, pairing in ipairs(summary.pairings) do
    printPairing(self, pairing, self.pairings[i].sample, summary.tossDecided)
  end
  if summary.unadjusted then
    print(("  The luck is left in, because %s."):format(summary.unadjusted))
  end
  for _, player in ipairs(summary.players) do
    if player.faults > 0 then
      local isProgram = tables.find(self.tournament.players, "name", player.name).program
      local form = "  Faults cost %s %d of its %s, so this is not its true strength."
      print(form:format(player.name, player.faults, isProgram and "games" or "stones"))
    end
  end
end

---@param self Standings
function report.print(self)
  local summary, tournament = report.summarise(self), self.tournament
  print(
    ("%d games of %s, %d end%s each, on %s ice at the %s level, seed %d"):format(
      self.games,
      tournament.mode,
      tournament.ends,
      tournament.ends == 1 and "" or "s",
      tournament.ice,
      tournament.level,
      tournament.seed
    )
  )
  if self.missing then
    print(("%d more were to be played, and are missing."):format(self.missing))
  end
  columns.print(COLUMNS, summary.players)
  print()
  report.printPairings(self, summary)
  printToss(self, summary)
  printLosses(self.players[1])
end

return report
