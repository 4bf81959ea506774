local files = require("base.files")
local json = require("dkjson")
local lu = require("luaunit")
local measure = require("analysis.measure")
local scenes = require("support.scenes")
local scratch = require("support.scratch")

local T = {}

local function output(...)
  local status, printed, errors = scratch.hogline("measure", ...)
  lu.assertEquals(status, 0, errors)
  return printed
end

function T.testTheFiveWindowTable()
  local figures = json.decode(output("--ice", "sweep", "--speed", 2.3, "--json"))
  local first, fourth = figures.windows[1], figures.windows[4]
  lu.assertEquals({ #figures.windows, fourth.from, fourth.to }, { 5, 14, 18 })
  lu.assertAlmostEquals(
    { first.lengthGained, first.curlLost, fourth.lengthGained, fourth.curlLost },
    { 0.6071, 0.1243, 0.6056, 0.0274 },
    1e-4
  )
  lu.assertAlmostEquals(figures.draw.lastThreeMetres.time, 7.07, 0.01)
  lu.assertStrContains(
    output("--ice", "sweep", "--speed", 2.3),
    "14.0 to 18.0 m +0.6056 m +0.0274 m",
    true
  )
end

function T.testWeightsTimesAndCurl()
  local figures = json.decode(output("--ice", "drawweight", "--json"))
  local draw = figures.draw
  lu.assertAlmostEquals({
    draw.curl,
    draw.lastThreeMetres.curl,
    draw.inPlayWindow,
    draw.houseWindow,
    figures.sweeping.early.runGained,
  }, { 1.152, 0.552, 0.282, 0.119, 2.148 }, 1e-3)
  local weights = json.decode(output("--ice", "fcv1", "--json")).weights
  lu.assertAlmostEquals(
    { weights[1].hogToHog, weights[2].hogToHog, weights[4].hogToHog, weights[5].hogToHog },
    { 16, 13.85, 9, 7.9 },
    0.05
  )
end

function T.testAUsersIceAndItsPlot()
  local path = scratch.write("a<b&c.lua", "return { curl = 0 }")
  lu.assertEquals(
    json.decode(output("--ice", path, "--set", "length=20", "--json", "--plot", "out.svg")).draw.curl,
    0
  )
  local svg = scratch.read(scratch.root .. "/out.svg")
  lu.assertStrContains(svg, "A draw on a&lt;b&amp;c ice with length=20")
  lu.assertEquals(select(2, svg:gsub("<polyline", "")), 3)
  lu.assertEquals(scratch.hogline("measure", "--plot", "out.png"), 1)
end

function T.testAnyIceCanBeMeasured()
  math.randomseed(1)
  for _ = 1, 30 do
    local ice = scenes.wildIce()
    local figures, paths = measure.ice(ice)
    lu.assertAlmostEquals(figures.draw.run, ice.length, 1e-6)
    lu.assertNotStrContains(require("analysis.plot").svg("", paths), "nan")
  end
end

function T.testTheManualsFiguresAreTheEngines()
  local page = scratch.read(files.home .. "/docs/measurements.md")
  local rows = {
    ["%.3f m/s"] = function(figures) return figures.draw.speed end,
    ["%.1f s"] = function(figures) return figures.draw.time end,
    ["%.2f m"] = function(figures) return figures.draw.curl end,
    ["+%.2f m"] = function(figures) return figures.sweeping.late.runGained end,
  }
  for format, read in pairs(rows) do
    local cells = {}
    for i, name in ipairs(scenes.PRESETS) do
      cells[i] = format:format(read((measure.ice(scenes.ice[name]))))
    end
    lu.assertStrContains(page, table.concat(cells, " | "))
  end
end

return T
