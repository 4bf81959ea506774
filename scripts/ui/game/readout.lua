-- In words, what a sliding stone will do if the brooms come up now.
local commentary = require("text.commentary")
local hogline = require("hogline")
local widgets = require("ui.kit.widgets")

local readout = {}

local accent, warning = widgets.accent, widgets.warning

---@param range Patch
---@return Phrase
local function inRange(range)
  local least, most, side = range.x - range.run, range.x + range.run, math.abs(range.y)
  local along = most < 0.05 and ("%.1f to %.1f m short of"):format(math.abs(most), -least)
    or least > -0.05 and ("%.1f to %.1f m past"):format(math.abs(least), most)
    or ("%.1f m short to %.1f m past"):format(-least, most)
  local across = side < range.line + 0.05 and "near"
    or ("about %.1f m %s"):format(side, range.y > 0 and "above" or "below")
  return { accent(along .. " the tee"), (", %s the centre line"):format(across) }
end

---@param report hogline.Report
---@param range Patch
---@return Phrase
local function judged(report, range)
  local exit = commentary.exit(report)
  if report.foul then return { warning("likely a foul") } end
  if range.run == 0 then return { accent("likely a hit") } end
  if exit == "hog" then return { warning("likely short of the hog line") } end
  if not exit then return inRange(range) end
  return { accent(exit == "side" and "likely out at the side" or "likely through the back") }
end

---@param report hogline.Report
---@param sweeping boolean
---@param range? Patch if sweepers have to judge it
---@return Phrase
function readout.of(report, sweeping, range)
  local exit, stop = commentary.exit(report), report.stop
  -- With the brooms already up, the curler's phrase would read as an order not to sweep.
  local lead = sweeping and "Brooms up now: " or "Without sweeping: "
  if range then return { lead, table.unpack(judged(report, range)) } end
  if report.foul then return { lead, warning("a foul") } end
  if report.events[1] and report.events[1].type == "hit" then lead = lead .. "a hit, then " end
  local short = math.max(hogline.SHEET.hogLine + hogline.SHEET.stoneRadius - stop.x, 0.1)
  if exit == "hog" then return { lead, warning(("%.1f m short of the hog line"):format(short)) } end
  if exit then
    return { lead, accent(exit == "side" and "out at the side" or "through the back") }
  end
  local along = math.abs(stop.x) < 0.05 and "on the tee line"
    or ("%.1f m %s the tee"):format(math.abs(stop.x), stop.x < 0 and "short of" or "past")
  local across = math.abs(stop.y) < 0.05 and "on"
    or ("%.1f m %s"):format(math.abs(stop.y), stop.y > 0 and "above" or "below")
  return { lead, accent(along), (", %s the centre line"):format(across) }
end

return readout
