-- In words, what a sliding stone will do if the brooms come up now.
local commentary = require("text.commentary")
local hogline = require("hogline")
local places = require("curling.places")
local widgets = require("ui.kit.widgets")
local words = require("text.words")

local readout = {}

local accent, warning = widgets.accent, widgets.warning

---@class Reader
---@field dialect Dialect
---@field isSideways boolean the sheet runs across the screen

---@param y number
---@param reader Reader
---@return string
local function aside(y, reader)
  local side = reader.isSideways and (y > 0 and "above" or "below") or places.side(y) .. " of"
  return words.length(y, reader.dialect) .. " " .. side
end

---@param range Patch
---@param reader Reader
---@return Phrase
local function inRange(range, reader)
  local least, most = range.x - range.run, range.x + range.run
  local from, to = words.length(least, reader.dialect), words.length(most, reader.dialect)
  local along = most < 0.05 and ("%s to %s short of"):format(to, from)
    or least > -0.05 and ("%s to %s past"):format(from, to)
    or ("%s short to %s past"):format(from, to)
  local across = math.abs(range.y) < range.line + 0.05 and "near"
    or "about " .. aside(range.y, reader)
  return { accent(along .. " the tee"), (", %s the centre line"):format(across) }
end

---@param report hogline.Report
---@param range Patch
---@param reader Reader
---@return Phrase
local function judged(report, range, reader)
  local exit = commentary.exit(report)
  if report.foul then return { warning("likely a foul") } end
  if range.run == 0 then return { accent("likely a hit") } end
  if exit == "hog" then return { warning("likely short of the hog line") } end
  if not exit then return inRange(range, reader) end
  return { accent(exit == "side" and "likely out at the side" or "likely through the back") }
end

---@param live Slide
---@param reader Reader
---@return Phrase
function readout.of(live, reader)
  local report = live.forecast
  local exit, stop = commentary.exit(report), report.stop
  -- With the brooms already up, the curler's phrase would read as an order not to sweep.
  local lead = live.shooter.swept and "Brooms up now: " or "Without sweeping: "
  if live.range then return { lead, table.unpack(judged(report, live.range, reader)) } end
  if report.foul then return { lead, warning("a foul") } end
  if report.events[1] and report.events[1].type == "hit" then lead = lead .. "a hit, then " end
  local short = math.max(hogline.SHEET.hogLine + hogline.SHEET.stoneRadius - stop.x, 0.01)
  if exit == "hog" then
    return { lead, warning(words.length(short, reader.dialect) .. " short of the hog line") }
  end
  if exit then
    return { lead, accent(exit == "side" and "out at the side" or "through the back") }
  end
  local across = math.abs(stop.y) < 0.05 and "on" or aside(stop.y, reader)
  return {
    lead,
    accent(words.depth(stop.x, reader.dialect)),
    (", %s the centre line"):format(across),
  }
end

return readout
