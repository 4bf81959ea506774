-- The report of `hogline why`, as plain data and in words.
local columns = require("text.columns")
local commentary = require("text.commentary")
local files = require("base.files")
local findings = require("commands.findings")
local losses = require("analysis.losses")
local misses = require("curling.misses")
local names = require("curling.names")
local options = require("commands.options")
local rotation = require("curling.rotation")
local strings = require("base.strings")
local tables = require("base.tables")

local blame = {}

local FIELDS, MOST_SWAPS = { "calls", "throws", "luck", "sweeping" }, 4

---Each figure is a chance of winning, for a game.
---@class Blame
---@field player string
---@field games integer
---@field won integer
---@field faults integer
---@field total Loss
---@field margin table<string, number>
---@field byShot Loss[]
---@field byStage Loss[]
---@field byHammer Loss[]
---@field byTurn Loss[]
---@field byMiss Loss[] of the throws that came out worse than was to be expected
---@field instead { called: ShotKind, better: ShotKind, stones: integer, calls: number }[]
---@field worst (ToldCost|{ game: integer, end: integer, stone: integer, file?: string, isOnlyRiskier?: boolean })[]

---@param totals Losses
---@param name string
---@return Blame
function blame.summary(totals, name)
  local function perGame(loss)
    local row = { name = loss.name, stones = loss.stones }
    for _, field in ipairs(FIELDS) do
      row[field] = findings.rounded(loss[field] / totals.games)
    end
    return row
  end
  local function rows(group, order)
    local list = {}
    for _, each in ipairs(order or losses.ranked(totals, group)) do
      local loss = order and totals.groups[group][each] or not order and each
      list[#list + 1] = loss and perGame(loss) or nil
    end
    return list
  end
  local self = { player = name, games = totals.games, won = totals.won, faults = totals.faults }
  self.total = perGame(totals.all)
  self.byShot = rows("shot")
  self.byStage = rows("stage", rotation.POSITIONS)
  self.byHammer = rows("hammer", { "with", "without" })
  self.byTurn = rows("turn", losses.TURNS)
  self.byMiss = rows("miss", misses.WAYS)
  self.margin = {}
  self.instead = {}
  self.worst = {}
  for _, field in ipairs(FIELDS) do
    local margin = losses.margin(totals, field)
    self.margin[field] = margin and findings.rounded(margin)
  end
  for _, row in ipairs(rows("instead")) do
    local called, better = row.name:match("(%S+) (%S+)")
    self.instead[#self.instead + 1] = row.calls > 0
        and { called = called, better = better, stones = row.stones, calls = row.calls }
      or nil
  end
  for i, cost in ipairs(totals.worst) do
    local play = cost.moment.play
    self.worst[i] = tables.copy(
      findings.of(cost),
      { game = cost.game, ["end"] = play.endNumber, stone = play.shotNumber }
    )
  end
  return self
end

---@param self Blame
local function printTotals(self)
  local function line(label, field, note)
    local margin = self.margin[field] and columns.points(self.margin[field]) or "?"
    print(("  %-9s%6s ± %-5s %s"):format(label, columns.points(self.total[field]), margin, note))
  end
  print(("%s won %d of the %d read."):format(self.player, self.won, self.games))
  print("What it gave away in a game, in percentage points of its chance of winning:\n")
  line("Calls", "calls", "against the champion's, allowing for misses")
  line("Sweeping", "sweeping", "against the champion's sweepers, on the same throws")
  line("Throws", "throws", "in misses, which the level decides")
  line("  net", "luck", "once good throws are counted too, so less than 0 is good luck")
  if self.faults > 0 then
    print(
      ("\nIt also had %d faults, which are not counted here. Mend those first."):format(self.faults)
    )
  end
end

---@param self Blame
---@param title string
---@param rows Loss[]
---@param form string of a row's label
local function printTable(self, title, rows, form)
  local lines = {}
  for i, row in ipairs(rows) do
    local label = form:format(strings.capitalised(names.KINDS[row.name] or row.name))
    local each = row.calls * self.games / row.stones
    lines[i] = { label, row.stones, row.calls, each, row.sweeping, row.throws }
  end
  local points = columns.points
  columns.print({
    { title },
    { "Stones", "%d" },
    { "Calls", points },
    { "(a stone)", points },
    { "Sweeping", points },
    { "Throws", points },
  }, lines)
end

---@param self Blame
local function printMisses(self)
  local lines = {}
  for i, row in ipairs(self.byMiss) do
    lines[i] = { "  " .. strings.capitalised(row.name), row.stones, row.throws }
  end
  if not lines[1] then return end
  columns.print(
    { { "The misses that hurt" }, { "Stones", "%d" }, { "Throws", columns.points } },
    lines
  )
end

---@param self Blame
local function printSwaps(self)
  if self.instead[1] then print("\nThe changes of call that would gain most in a game:") end
  for i = 1, math.min(#self.instead, MOST_SWAPS) do
    local swap = self.instead[i]
    local called, better = names.KINDS[swap.called], names.KINDS[swap.better]
    local change = called == better and ("a better %s"):format(called)
      or ("a %s instead of a %s"):format(better, called)
    print(("  %5s  %s (%d of its stones)"):format(columns.points(swap.calls), change, swap.stones))
  end
end

---@param self Blame
---@param totals Losses
---@param path string of the results
local function printWorst(self, totals, path)
  if not self.worst[1] then return end
  print("\nIts worst calls, each with its chance of winning:")
  for i, told in ipairs(self.worst) do
    print(
      ("\n  Game %d, end %d, stone %d. %s"):format(
        told.game,
        told["end"],
        told.stone,
        commentary.standing(totals.worst[i].moment.before)
      )
    )
    print(("    Called %3.0f%%  %s"):format(100 * told.called.chance, told.called.name))
    print(("    Better %3.0f%%  %s"):format(100 * told.better.chance, findings.better(told)))
    if told.file then print("    Saved as " .. files.readable(told.file)) end
    if told.isOnlyRiskier then
      print("    Not saved, since the two do the same when thrown perfectly")
    end
  end
  local first = self.worst[1]
  print("\nTo open one on the practice board (with --save NAME to keep it there):")
  local place = ("--game %d --end %d --stone %d"):format(first.game, first["end"], first.stone)
  print(("  %s %s --board"):format(options.toType("analyse", path), place))
end

---@param self Blame
---@param totals Losses
---@param path string of the results
function blame.print(self, totals, path)
  printTotals(self)
  printTable(self, "By shot called", self.byShot, "  %s")
  printTable(self, "By stage of the end", self.byStage, "  %s's stones")
  printTable(self, "By hammer", self.byHammer, "  %s it")
  printTable(self, "By turn", self.byTurn, "  %s")
  printMisses(self)
  printSwaps(self)
  printWorst(self, totals, path)
end

return blame
