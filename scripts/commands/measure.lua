-- hogline measure: the figures of an ice.
local columns = require("text.columns")
local commentary = require("text.commentary")
local fail = require("base.errors").fail
local files = require("base.files")
local icefiles = require("store.icefiles")
local ices = require("match.ices")
local json = require("base.json")
local measure = require("analysis.measure")
local options = require("commands.options")
local plot = require("analysis.plot")
local strings = require("base.strings")

local command = {}

---@param parser Parser
function command.describe(parser)
  parser:description("Measure an ice: weights, times, curl, and what sweeping buys.")
  options.ice(parser)
  options.number(
    parser,
    "--speed SPEED",
    "Of the draw, in m/s. By default it runs to the tee.",
    { 1, 10 }
  )
  options.output(parser, "--plot FILE.svg", "Also draw the paths, as an SVG picture.")
  parser:flag("--json", "Print the figures as JSON.")
end

---@param text string
---@param ... any
local function say(text, ...) print(text:format(...)) end

local WEIGHTS = {
  { "Weight", field = "name" },
  { "Speed", "%.3f m/s", field = "speed" },
  { "Run", "%.2f m", field = "run" },
  { "Time", "%.2f s", field = "time" },
  { "Hog to hog", "%.2f s", field = "hogToHog" },
  { "Curl by the tee line", "%.3f m", field = "curl" },
}

---@param draw table<string, unknown>
local function printDraw(draw)
  say(
    "\nA draw at %.4f m/s runs %.2f m in %.2f s, and curls %.3f m.",
    draw.speed,
    draw.run,
    draw.time,
    draw.curl
  )
  say(
    "Its last 3 m take %.2f s, and hold %.3f m of the curl.",
    draw.lastThreeMetres.time,
    draw.lastThreeMetres.curl
  )
  say("1%% more speed adds %.2f%% to the run.", 100 * draw.runPerPercent)
  say(
    "From the hog line to the back line is %.3f m/s of speed, and the house is %.3f m/s.",
    draw.inPlayWindow,
    draw.houseWindow
  )
end

---@param figures Figures
local function printSweeping(figures)
  local function amount(used) return commentary.sweeping(figures.knobs, used) end
  local rows = {}
  for i, when in ipairs({ "early", "late" }) do
    local row = figures.sweeping[when]
    rows[i] = { when .. ", from " .. amount(row.from), row.used, row.runGained, row.curlLost }
  end
  columns.print({
    { ("All %s of broom"):format(amount(figures.knobs.sweepBudget)) },
    { "Used", amount },
    { "Run gained", "%.3f m" },
    { "Curl lost", "%.3f m" },
  }, rows)
  rows = {}
  for i, row in ipairs(figures.windows) do
    rows[i] = { ("%4.1f to %4.1f m"):format(row.from, row.to), row.lengthGained, row.curlLost }
  end
  local title = ("%.1f m of broom, in five places"):format(figures.windows[1].to)
  columns.print({ { title }, { "Length gained", "%.4f m" }, { "Curl lost", "%.4f m" } }, rows)
end

---@param args { ice?: string, set: string[], speed?: number, plot?: string, overwrite?: boolean, json?: boolean }
function command.run(args)
  if args.plot and not args.plot:lower():match("%.svg$") then
    fail("--plot writes SVG, so its file must end in .svg")
  end
  local how = options.checkOutput(args.plot, args)
  local knobs, entry = icefiles.chosen(args, "hammer")
  local figures, paths = measure.ice(ices.build(knobs), args.speed)
  local title = strings.tidy(
    entry.name .. " ice" .. (#args.set > 0 and " with " .. table.concat(args.set, " ") or ""),
    200
  )
  if args.plot then files.write(args.plot, plot.svg("A draw on " .. title, paths), how) end
  figures.ice = entry.name
  if args.json then return print(json.encode(figures)) end
  say("%s: %g m from the release to the tee", title, figures.knobs.length)
  columns.print(WEIGHTS, figures.weights)
  if not figures.weights[2].hogToHog then
    say("(This sheet is too short to have a near hog line to time from.)")
  end
  printDraw(figures.draw)
  printSweeping(figures)
  say("\nRun is along the path, and length is down the sheet. The five places ignore the budget.")
end

return command
