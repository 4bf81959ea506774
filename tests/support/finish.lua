-- Finds what would look unfinished in the frame that a driver last drew.
local layout = require("ui.kit.layout")
local widgets = require("ui.kit.widgets")

local finish = {}

-- Layout units that rounding to pixels may add or take.
local SLACK = 1
-- These only take a drag or keep a press from what is under them.
local BACKGROUNDS = { nothing = true, scroll = true, ice = true, lane = true }
local SHIFTS = { centre = 0.5, right = 1 }

local function boxOf(drawn)
  local height = 0.85 * (drawn.style.size or 14)
  local left = drawn.x - drawn.width * (SHIFTS[drawn.style.align] or 0)
  return layout.rect(left, drawn.y - height / 2, drawn.width, height)
end

local function isInside(area, canvas)
  local isPastStart = area.x >= -SLACK and area.y >= -SLACK
  return isPastStart and area.x + area.w <= canvas.w + SLACK and area.y + area.h <= canvas.h + SLACK
end

-- Two texts that scroll together count even while they are out of sight.
local function isOn(box, clip, other)
  local shared = layout.overlap(box, other.box)
  if clip ~= other.clip then
    shared = layout.overlap(layout.overlap(shared, clip or box), other.clip or box)
  end
  return shared.w > SLACK and shared.h > SLACK
end

local function checkTexts(texts, canvas, report)
  local shown = {}
  for _, drawn in ipairs(texts) do
    if drawn.text:find("%S") then
      local box = boxOf(drawn)
      if (drawn.style.size or 14) < widgets.SMALLEST then report("%q is too small", drawn.text) end
      if not (drawn.clip or isInside(box, canvas)) then report("%q is outside", drawn.text) end
      for _, other in ipairs(shown) do
        if isOn(box, drawn.clip, other) then report("%q is on %q", drawn.text, other.text) end
      end
      table.insert(shown, { box = box, clip = drawn.clip, text = drawn.text })
    end
  end
end

local function checkTargets(canvas, report)
  for _, hotspot in ipairs(canvas.hotspots) do
    if not BACKGROUNDS[hotspot.action] then
      if math.min(hotspot.w, hotspot.h) < widgets.TARGET - 0.01 then
        report("the target %s is %.0f by %.0f", hotspot.action, hotspot.w, hotspot.h)
      end
      if not (hotspot.clip or isInside(hotspot, canvas)) then
        report("the target %s is outside", hotspot.action)
      end
    end
  end
end

-- A dialog dims the screen behind it, so only its own text counts.
local function frontTexts(driver)
  local top = driver.ui.screens[#driver.ui.screens]
  local screen = require("ui.screens." .. top.name)
  if screen.isDialog then
    driver.ui.canvas:begin()
    screen.draw(top.state)
  end
  return driver.texts
end

-- A list of faults, in words.
function finish.faults(driver)
  local faults = {}
  local function report(...) table.insert(faults, string.format(...)) end
  checkTexts(frontTexts(driver), driver.ui.canvas, report)
  checkTargets(driver.ui.canvas, report)
  return faults
end

return finish
