-- Times the bundled opponents and the skip library on each stone of an end. The time is all of their
-- thinking, and not only the engine's share.
local common = require("commands.bench.common")
local files = require("base.files")
local hogline = require("hogline")
local position = require("store.position")
local referee = require("match.referee")
local skip = require("skip")
local views = require("turn.view")

local thinking = {}

local STONES_PER_END = 16

---In the first end of a regulation game, whose house grows by a stone for every two that are thrown.
---@param ice hogline.Ice
---@param number integer of the stone
---@param opponent Opponent|{} whose knobs it has
---@return hogline.View
local function viewOf(ice, number, opponent)
  local board = position.new({
    mode = "regulation",
    level = "league",
    knobs = ice:knobs(),
    hammer = "yellow",
    stones = common.house(number, number // 2),
    stonesLeft = STONES_PER_END - number + 1,
  }, {})
  local match = referee.prepare(position.match(board))
  return views.of(match, opponent)
end

---@class Thinker
---@field name string
---@field prepare fun(ice: hogline.Ice, number: integer): fun() gives the work that is timed

local loaded = {}

---Its call, and its sweepers' first look at the stone.
---@param name string
---@return Thinker
local function opponent(name)
  local function prepare(ice, number)
    loaded[name] = loaded[name] or dofile(("%s/ai/%s.lua"):format(files.home, name))
    local view = viewOf(ice, number, loaded[name])
    return function()
      local sheet = hogline.createSheet({ ice = view.ice, stones = view.stones })
      view.shot = loaded[name].chooseShot(view)
      sheet:deliver(view.shot)
      loaded[name].sweep(sheet:shooter(), 0, view)
    end
  end
  return { name = name, prepare = prepare }
end

---A draw to the button and a takeout on each stone, thought of beforehand.
---@param name string
---@param choose fun(view: hogline.View, shots: hogline.Shot[])
---@return Thinker
local function chooser(name, choose)
  local function prepare(ice, number)
    local view = viewOf(ice, number, {})
    local shots = { skip.draw(view) }
    for _, stone in ipairs(view.stones) do
      shots[#shots + 1] = skip.takeout(view, stone)
    end
    return function() choose(view, shots) end
  end
  return { name = name, prepare = prepare }
end

---@type Thinker[]
thinking.THINKERS = {
  opponent("champion"),
  opponent("rival"),
  chooser("skip.value", function(view, shots)
    for _, shot in ipairs(shots) do
      skip.value(view, shot)
    end
  end),
  chooser("skip.best", skip.best),
  chooser("skip.best, judged in Lua", function(view, shots) skip.best(view, shots, skip.worth) end),
}

---@type table<string, fun(shots: any, options: any): integer>
local THROWS_IN = {
  simulateShot = function() return 1 end,
  simulateMany = function(shots) return #shots end,
  simulateOdds = function(shots, options) return #shots * (options.samples or #options.slips) end,
}

---@param work fun()
---@return integer throws that it asks of the engine
local function throwsIn(work)
  local count, real = 0, {}
  for name, throws in pairs(THROWS_IN) do
    real[name] = hogline[name]
    hogline[name] = function(stones, shots, options)
      count = count + throws(shots, options)
      return real[name](stones, shots, options)
    end
  end
  work()
  for name, simulate in pairs(real) do
    hogline[name] = simulate
  end
  return count
end

---@param ice hogline.Ice
---@param thinker Thinker
---@param seconds number
---@return number throws for a stone, on average
---@return number seconds for a stone
function thinking.measure(ice, thinker, seconds)
  local stones = {}
  for number = 1, STONES_PER_END do
    stones[number] = thinker.prepare(ice, number)
  end
  local function playEnd()
    for _, think in ipairs(stones) do
      think()
    end
  end
  playEnd()
  return throwsIn(playEnd) / STONES_PER_END, common.timed(seconds, playEnd) / STONES_PER_END
end

return thinking
