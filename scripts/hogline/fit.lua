-- Ice in a curler's units: the seconds that a draw takes between the hog lines, and how far it curls.
local check = require("hogline.check")
local core = require("hogline.core")
local engine = require("hogline.engine")
local timing = require("hogline.timing")

local fit = {}

local FULL_LENGTH, MOST_STEPS, CLOSE_ENOUGH = 38.405, 60, 1e-9

---@param ice hogline.Ice
---@param path? number
---@return hogline.Report? of an unswept draw to the tee, if this ice allows one
local function draw(ice, path)
  local shot = engine.aim({ x = 0, y = 0 }, { ice = ice, turn = 1, team = "red", lines = false })
  return shot
    and select(2, engine.simulateShot({}, shot, { ice = ice, lines = false, path = path }))
end

---A sheet that is too short to have two hog lines is timed as if it were full length.
---@param ice hogline.Ice
---@return number? hogToHog seconds
---@return number? curl metres
function fit.measure(ice)
  local isShort = -ice.length >= timing.NEAR_HOG_LINE
  local ok, timed = pcall(engine.ice, ice, isShort and { length = FULL_LENGTH, curl = 0 } or nil)
  local own = draw(ice, timing.PATH_STEP)
  local long = not isShort and own or ok and draw(timed, timing.PATH_STEP)
  return long and timing.hogToHog(long) or nil, own and own.curl
end

---@param base hogline.Ice
---@param friction number
---@param curl number
---@return hogline.Ice? ice
---@return number? hogToHog
---@return number? curl
local function try(base, friction, curl)
  local ok, ice = pcall(engine.ice, base, { friction = friction, curl = curl })
  if not ok then return nil end
  return ice, fit.measure(ice)
end

---How far a knob can go from a value that works towards one that may not.
---@param good number
---@param bad number
---@param figure fun(value: number): number?
---@return number the figure there
local function furthest(good, bad, figure)
  for _ = 1, 20 do
    local middle = math.sqrt(good * bad)
    if figure(middle) then
      good = middle
    else
      bad = middle
    end
  end
  return figure(good) or 0
end

---@param base hogline.Ice
---@param friction number that has been reached
---@param wanted { hogToHog?: number, curl?: number }
---@return string
local function refusal(base, friction, wanted)
  local function seconds(value) return (select(2, try(base, value, 0))) end
  local least, most = furthest(base.friction, 1, seconds), furthest(base.friction, 0.001, seconds)
  if wanted.hogToHog and not (wanted.hogToHog > least and wanted.hogToHog < most) then
    local range = "options.hogToHog must be from %.1f to %.1f seconds on this base, got %g"
    return range:format(math.ceil(10 * least) / 10, math.floor(10 * most) / 10, wanted.hogToHog)
  end
  local widest = furthest(
    1e-5,
    0.2,
    function(value) return (select(3, try(base, friction, value))) end
  )
  local range = "options.curl must be from 0 to %.2f metres on ice of this speed, got %g"
  return range:format(math.floor(100 * widest) / 100, wanted.curl)
end

---Time goes as one over the square root of friction, and curl as the pull over the friction. That is so
---nearly true that stepping by it soon settles.
---@param base hogline.Ice
---@param wanted { hogToHog?: number, curl?: number } what is left out stays as it is
---@param within number of each, as a share
---@return hogline.Ice? ice
---@return number friction the last that worked
function fit.solve(base, wanted, within)
  local time, curl = fit.measure(base)
  local wantedTime, wantedCurl = wanted.hogToHog or time, wanted.curl or curl
  local ice, friction, pull, caution = base, base.friction, base.curl, 1
  for _ = 1, MOST_STEPS do
    if not (time and curl and wantedTime > 0 and wantedCurl >= 0) then break end
    if
      math.abs(time - wantedTime) <= within * time
      and math.abs(curl - wantedCurl) <= within * curl
    then
      return ice, friction
    end
    local slower = 1 + caution * ((time / wantedTime) * (time / wantedTime) - 1)
    local wider = curl > 0 and 1 + caution * (wantedCurl / curl - 1) or 1
    local nextPull = (pull == 0 and wantedCurl > 0 and 1e-4 or pull) * slower * wider
    local better, nextTime, nextCurl = try(base, friction * slower, nextPull)
    if better and nextTime and nextCurl then
      ice, friction, pull, time, curl = better, friction * slower, nextPull, nextTime, nextCurl
    else
      caution = caution / 2
    end
    if caution < 0.1 then break end
  end
  return nil, friction
end

---The ice on which an unswept draw to the tee takes these seconds between the hog lines, and curls so far.
---@param options { hogToHog?: number, curl?: number, base?: hogline.Preset|hogline.Ice|hogline.Knobs }
---@return hogline.Ice
function fit.ice(options)
  check.call(core.checkOptions, options, { "hogToHog", "curl", "base" })
  options = options or {}
  for _, name in ipairs({ "hogToHog", "curl" }) do
    local value = options[name] or 0
    if type(value) ~= "number" or value ~= value then
      error(("options.%s must be a number, got %s"):format(name, check.describe(value)), 2)
    end
  end
  local base = check.call(engine.ice, options.base or "fcv1")
  if not select(2, fit.measure(base)) then
    if not options.curl then
      error("options.base curls too much for a draw to reach the tee, so give options.curl", 2)
    end
    base = engine.ice(base, { curl = 0 })
  end
  local ice = fit.solve(base, options, CLOSE_ENOUGH)
  if ice then return ice end
  local _, friction = fit.solve(base, { hogToHog = options.hogToHog, curl = 0 }, 1e-3)
  error(
    refusal(
      base,
      friction,
      { hogToHog = options.hogToHog, curl = options.curl or select(2, fit.measure(base)) }
    ),
    2
  )
end

return fit
