-- hogline measure: the figures of an ice.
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
    1,
    10
  )
  options.output(parser, "--plot FILE.svg", "Also draw the paths, as an SVG picture.")
  parser:flag("--json", "Print the figures as JSON.")
end

---@param text string
---@param ... any
local function say(text, ...) print(text:format(...)) end

---@param rows Weight[]
local function printWeights(rows)
  say("\nWeight       Speed       Run     Time  Hog to hog  Curl by the tee line")
  for _, row in ipairs(rows) do
    local split = row.hogToHog and ("%.2f s"):format(row.hogToHog) or "-"
    say(
      "%-8s %5.3f m/s %7.2f m %6.2f s %11s %19.3f m",
      row.name,
      row.speed,
      row.run,
      row.time,
      split,
      row.curl
    )
  end
end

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
  local knobs = figures.knobs
  say(
    "\n%-24s    Used  Run gained  Curl lost",
    "All " .. commentary.sweeping(knobs, knobs.sweepBudget) .. " of broom"
  )
  for _, when in ipairs({ "early", "late" }) do
    local row = figures.sweeping[when]
    local label = ("%s, from %s"):format(when, commentary.sweeping(knobs, row.from))
    say(
      "%-24s %7s %9.3f m %8.3f m",
      label,
      commentary.sweeping(knobs, row.used),
      row.runGained,
      row.curlLost
    )
  end
  say(
    "\n%-29s Length gained  Curl lost",
    ("%.1f m of broom, in five places"):format(figures.windows[1].to)
  )
  for _, row in ipairs(figures.windows) do
    say(
      "%-30s %10.4f m %8.4f m",
      ("%4.1f to %4.1f m"):format(row.from, row.to),
      row.lengthGained,
      row.curlLost
    )
  end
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
  printWeights(figures.weights)
  if not figures.weights[2].hogToHog then
    say("(This sheet is too short to have a near hog line to time from.)")
  end
  printDraw(figures.draw)
  printSweeping(figures)
  say("\nRun is along the path, and length is down the sheet. The five places ignore the budget.")
end

return command
