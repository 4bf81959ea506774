-- hogline report: a game or a season as one page of HTML, and its figures as CSV.
local chart = require("store.chart")
local csv = require("report.csv")
local errors = require("base.errors")
local fail = require("base.errors").fail
local files = require("base.files")
local options = require("commands.options")
local page = require("report.page")
local platform = require("base.platform")
local report = require("report")
local settings = require("store.settings")
local sources = require("commands.sources")
local yardstick = require("analysis.yardstick")

local command = {}

-- Seconds between the lines that tell of progress.
local TELLING = 2

---@param parser Parser
function command.describe(parser)
  local limit = ("A season has up to %d games."):format(report.MOST_GAMES)
  parser:description("Write a report of a game or a season, as a page to print.")
  parser:argument("file", "Records, charts, logs, or folders of them. " .. limit):args("+")
  sources.describe(parser)
  options.add(parser, "--csv FILE.csv", "Write its figures for a spreadsheet.")
  options.output(
    parser,
    "--out FILE.html",
    "Write the page (default report.html).",
    "--out or --csv"
  )
end

---@param path string
---@param list ReportSource[] which gains each of its games
---@param isOptional? boolean
local function addFile(path, list, isOptional)
  local texts = chart.isAt(path) and errors.try(chart.texts, path)
  local count = texts and #texts or 1
  for game = 1, count do
    table.insert(list, { path = path, game = count > 1 and game or nil, isOptional = isOptional })
  end
end

---@param folder string
---@param list ReportSource[]
local function addFolder(folder, list)
  local names = platform.list(folder)
  local earlier = #list
  table.sort(names)
  for _, name in ipairs(names) do
    local path = folder .. "/" .. name
    local isGame = name:lower():find("%.jsonl?$") or name:lower():find("%.dcl2$")
    if isGame or files.kind(path .. "/game.dcl2") then addFile(path, list, true) end
  end
  if #list == earlier then fail("%s: has no records or charts in it", folder) end
end

---@class ReportChoices
---@field file string[]
---@field game? integer
---@field rules? string
---@field out? string
---@field csv? string
---@field overwrite? boolean

---@param args ReportChoices
---@return ReportSource[]
local function sourcesOf(args)
  if args.game and args.file[2] then
    fail("--game picks a game from one file, but there are %d", #args.file)
  end
  if args.game then return { { match = sources.open(args.file[1], args), path = args.file[1] } } end
  local list = {}
  for _, path in ipairs(args.file) do
    local add = files.kind(path) == "directory" and addFolder or addFile
    add(path, list)
  end
  return list
end

---@param args ReportChoices
---@param list ReportSource[]
local function checkOutputs(args, list)
  local taken = {}
  for _, source in ipairs(list) do
    taken[platform.realPath(source.path) or source.path] = "is one of the games"
  end
  for _, path in pairs({ args.out, args.csv }) do
    local real = platform.realPath(path) or path
    if taken[real] then fail("%s %s: choose another name", path, taken[real]) end
    taken[real] = "is given to both --out and --csv"
    options.checkOutput(path, args)
  end
end

---@param args ReportChoices
function command.run(args)
  if not args.csv then args.out = args.out or "report.html" end
  local list = sourcesOf(args)
  checkOutputs(args, list)
  local seat <close> = yardstick.open()
  local self = report.begin(list, seat, settings.load({}))
  local told = platform.now()
  while not report.advance(self, true) do
    if self.isSeason and platform.now() > told + TELLING then
      told = platform.now()
      io.stderr:write(report.progress(self), "\n")
    end
  end
  for _, why in ipairs(self.leftOut) do
    io.stderr:write("hogline: left out ", why, "\n")
  end
  for _, output in ipairs({ { args.out, page }, { args.csv, csv } }) do
    local path = output[1]
    if path then
      files.write(path, output[2].text(self), options.checkOutput(path, args))
      print("Wrote " .. files.shorten(path))
    end
  end
end

return command
