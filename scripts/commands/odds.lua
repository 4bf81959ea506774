-- hogline odds: the chance of winning by the score, the ends left and the hammer, and what to play for.
local columns = require("text.columns")
local dilemmas = require("text.dilemmas")
local fail = require("base.errors").fail
local findings = require("commands.findings")
local json = require("base.json")
local odds = require("analysis.odds")
local options = require("commands.options")
local questions = require("store.questions")
local state = require("match.state")
local tables = require("base.tables")
local told = require("text.odds")
local words = require("text.words")
local yardstick = require("analysis.yardstick")

local command = {}

-- The dilemmas that get a table of their own, and what it has for each answer.
local TABLED = {
  { name = "blankOrOne", marks = { Blank = "blank", ["Take one"] = "one" } },
  { name = "powerPlay", marks = { ["Use it"] = "use", ["Keep it"] = "keep" } },
  { name = "takeHammer", marks = { ["Take the hammer"] = "take", ["Throw first"] = "first" } },
}

---@param text string
---@return integer? lead
---@return string? problem
local function leadOf(text)
  local own, other = text:match("^(%d%d?)%-(%d%d?)$")
  if not own then
    return nil, ("--score must be like 3-5, with red's first, got '%s'"):format(text)
  end
  local lead = tonumber(own) - tonumber(other)
  if math.abs(lead) <= odds.MOST_LEAD then return lead end
  return nil, ("--score can have a lead of up to %d, got '%s'"):format(odds.MOST_LEAD, text)
end

---@param parser Parser
function command.describe(parser)
  parser:description("Print the chance of winning at each score, and what to play for.")
  options.add(parser, "--mode NAME", "regulation (the default), doubles, another, or a path.")
  options.rules(parser)
  options.ice(parser)
  options.count(parser, "--ends N", "In the whole game, instead of the mode's.", odds.MOST_ENDS)
  options.throwers(parser)
  parser:flag("--even", "Take two teams of the level to be equal, as a review does.")
  options
    .add(parser, "--power-plays WHOSE", "Who still has one, in doubles (default none).")
    :choices(odds.POWER_PLAYS)
  options.add(parser, "--score RED-YELLOW", "Answer the dilemmas at this score."):convert(leadOf)
  options.count(parser, "--left N", "And with so many ends left (default 1).", odds.MOST_ENDS)
  parser:flag("--json", "Print the table and its dilemmas as JSON.")
end

---@class OddsChoices: Choices
---@field even? boolean
---@field power_plays? string
---@field score? integer red's lead
---@field left? integer
---@field json? boolean

---@param args OddsChoices
---@return OddsQuestion
local function questionOf(args)
  local question = odds.question(args)
  question.isEven = args.even
  question.powerPlays = args.power_plays or question.powerPlays
  for _, team in ipairs(state.TEAMS) do
    local player = args[team] and questions.chosen(team, args[team])
    if player and not player.lineup then
      fail('--%s needs a shooting percentage or team:NAME, got "%s"', team, args[team])
    end
    question.teams[team] = player
  end
  if (args.left or 1) > question.ends then
    fail("--left can be at most %d, in a game of so many ends: see --ends", question.ends)
  end
  return question
end

---@param question OddsQuestion
---@param answer OddsAnswer
---@param args OddsChoices
---@return OddsPlace[] that were asked about
local function placesOf(question, answer, args)
  local isOne = args.score or args.left
  local places = {}
  for _, cell in ipairs(answer.cells) do
    local hasHammer = cell.hammer == "red"
    local lead = hasHammer and cell.lead or -cell.lead
    if not isOne or lead == (args.score or 0) and cell.endsLeft == (args.left or 1) then
      table.insert(places, { hasHammer = hasHammer, lead = lead, endsLeft = cell.endsLeft })
    end
  end
  if places[1] then return places end
  local cause = "the table has no such score with %d of %d ends left: see --ends"
  return fail(cause, args.left or 1, question.ends)
end

---@param answer OddsAnswer
---@param place OddsPlace
---@return table<string, any>
local function cellData(answer, place)
  local cell, chance = told.find(answer, place)
  local answers = {}
  for _, dilemma in ipairs(dilemmas.of(assert(cell), "red")) do
    for i, each in ipairs(dilemma.chances) do
      dilemma.chances[i] = findings.rounded(each)
    end
    dilemma.needs = dilemma.needs and findings.rounded(dilemma.needs)
    answers[dilemma.name] = tables.copy(dilemma, { name = false, detail = false, ahead = false })
  end
  return tables.copy(place, { win = findings.rounded(assert(chance)), dilemmas = answers })
end

---@param question OddsQuestion
---@param heading string
---@param textAt fun(lead: integer, endsLeft: integer): string?
local function printTable(question, heading, textAt)
  local list = { { "Ends left", "%d", field = "endsLeft" } }
  local rows = {}
  for lead = -odds.MOST_LEAD, odds.MOST_LEAD do
    table.insert(list, { told.lead(lead), "%s", field = lead })
  end
  list[2].over = heading
  for endsLeft = question.ends, 1, -1 do
    local row = { endsLeft = endsLeft }
    for lead = -odds.MOST_LEAD, odds.MOST_LEAD do
      row[lead] = textAt(lead, endsLeft)
    end
    table.insert(rows, row)
  end
  columns.print(list, rows)
end

---@param question OddsQuestion
---@param answer OddsAnswer
local function printTables(question, answer)
  for _, hasHammer in ipairs({ true, false }) do
    local heading = ("To win, %s the hammer"):format(hasHammer and "with" or "without")
    printTable(question, heading, function(lead, endsLeft)
      local _, chance =
        told.find(answer, { hasHammer = hasHammer, lead = lead, endsLeft = endsLeft })
      return chance and words.chance(chance)
    end)
  end
  for _, tabled in ipairs(TABLED) do
    local sample = tables.find(dilemmas.of(answer.cells[1], "red"), "name", tabled.name)
    local function markAt(lead, endsLeft)
      local cell = told.find(answer, { hasHammer = true, lead = lead, endsLeft = endsLeft })
      local dilemma = cell and tables.find(dilemmas.of(cell, "red"), "name", tabled.name)
      if not (dilemma and dilemma.ahead) then return dilemma and "same" end
      return tabled.marks[dilemma.ahead] .. (dilemma.best and "" or "?")
    end
    if sample then printTable(question, sample.question, markAt) end
  end
  print(
    "\nA ? marks a choice that is too close to call.\nFor every dilemma at one score, add, say, --score 3-4 --left 2."
  )
end

---@param answer OddsAnswer
---@param place OddsPlace
local function printDilemmas(answer, place)
  local cell, chance = told.find(answer, place)
  print(("\n%s: %s to win."):format(told.place(place), words.chance(assert(chance))))
  for _, dilemma in ipairs(dilemmas.of(assert(cell), "red")) do
    print(("  %s %s.\n    %s"):format(dilemma.question, dilemma.answer, dilemma.detail))
  end
end

---@param args OddsChoices
function command.run(args)
  local question = questionOf(args)
  local seat <close> = yardstick.open()
  local answer = yardstick.ask(seat, odds.request(question)) --[[@as OddsAnswer]]
  if args.power_plays and not answer.hasPowerPlays then
    fail("this game has no power plays: leave out --power-plays, or add --mode doubles")
  end
  local places = placesOf(question, answer, args)
  local notes = told.notes(question, answer)
  if args.json then
    local data = { title = told.title(question), notes = notes, cells = {} }
    for i, place in ipairs(places) do
      data.cells[i] = cellData(answer, place)
    end
    return print(json.encode(data, { "title", "notes" }))
  end
  print(told.title(question) .. ".")
  if args.score or args.left then
    for _, place in ipairs(places) do
      printDilemmas(answer, place)
    end
  else
    printTables(question, answer)
  end
  print("\n" .. table.concat(notes, "\n"))
end

return command
