-- `hogline serve` on one core, with simulated players over loopback.
package.path = require("base.files").home .. "/tests/?.lua;" .. package.path
local chance = require("base.chance")
local hosting = require("support.hosting")
local platform = require("base.platform")
local scratch = require("support.scratch")
local socket = require("base.platform.socket")
local tools = require("sections.tools")
local uv = require("luv")

local TEXT = [[
## The server

It is held to one core, and the simulated players have the other.
Every game has both players there, and is first played on by up to %d stones.
One game in five is `regulation` at `elite`, and one in ten has an ice of its own.
A stone then goes every %d s, for %d s: the broom moves 10 times, and the sweepers report 20 times.
A stone is passed on when the other player has it, which is after it has been synced to the disk. So is its verdict.

%s
]]

local HEAD_START, TURN_SECONDS = 24, 10
local AIMS, AIM_EVERY, REPORTS, REPORT_EVERY = 10, 0.2, 20, 0.25
-- The server takes no more new games in a second.
local NEW_GAMES = 45

---@param page string
---@param number integer
---@return table game
local function newGame(page, number)
  local choices = { ends = 6 }
  if number % 5 == 0 then choices = { mode = "regulation", level = "elite" } end
  if number % 10 == 1 then choices.set = { ("curl=%.6f"):format(0.02 + number * 1e-6) } end
  local host, guest = hosting.seats(page, choices)
  local game = { hosting.player(host), hosting.player(guest), number = number }
  game[1].heard = nil
  game[2].heard = nil
  return game
end

---@param page string
---@param count integer
---@return table[] games that are under way
local function begin(page, count)
  local games = {}
  local began = platform.now()
  hosting.await(function()
    while #games < math.min(count, NEW_GAMES * (platform.now() - began)) do
      table.insert(games, newGame(page, #games + 1))
    end
    local isReady = #games == count
    for _, game in ipairs(games) do
      for side = 1, game[1].round and 2 or 1 do
        local player = game[side]
        player:listen()
        if #player.plays < game.number % HEAD_START then player:hurry(100 * game.number) end
      end
      isReady = isReady and game[2].isJoined and #game[2].plays >= game.number % HEAD_START
    end
    return isReady
  end)
  return games
end

---A turn, which yields the time of its next step.
---@param game table
---@param delays { stone: number[], verdict: number[] }
local function playTurn(game, delays)
  local function wait(seconds) coroutine.yield(platform.now() + seconds) end
  local function timed(list, condition)
    local sent = platform.now()
    while not condition() do
      wait(0)
    end
    table.insert(list, platform.now() - sent)
  end
  while not (game[1]:isUp() or game[2]:isUp()) do
    wait(0)
  end
  local own = game[1]:isUp() and game[1] or game[2]
  local other = own == game[1] and game[2] or game[1]
  local made = #own.plays
  local shot = own:call(game.number + made)
  for _ = 1, AIMS do
    own:send({ type = "aim", shot = shot, isDelivering = false })
    wait(AIM_EVERY)
  end
  own:throw(game.number + made, { isStroked = true })
  timed(delays.stone, function() return other.stone or #other.plays > made end)
  for report = 1, REPORTS do
    wait(REPORT_EVERY)
    own:sweep(report / 2, report > 6 and report < 12, report == REPORTS)
  end
  timed(delays.verdict, function() return #other.plays > made end)
  wait(TURN_SECONDS - AIMS * AIM_EVERY - REPORTS * REPORT_EVERY)
end

---@param pid integer
---@param name string
---@return string
local function about(pid, name)
  local file <close> = assert(io.open(("/proc/%d/%s"):format(pid, name)))
  return file:read("a")
end

---@param pid integer
---@return number seconds of the processor
local function used(pid)
  local user, system = about(pid, "stat"):match("%) " .. ("%S+ "):rep(11) .. "(%d+) (%d+)")
  return (user + system) / 100
end

---@param count integer
---@param seconds number
---@return (string|number)[]
local function measure(count, seconds)
  local server = hosting.serve({ under = { "taskset", "--cpu-list", "0" } })
  local games = begin(server.page, count)
  local delays = { stone = {}, verdict = {} }
  local began = platform.now()
  local usedBefore = used(server.pid)
  for _, game in ipairs(games) do
    game.due = began + math.min(TURN_SECONDS, seconds / 2) * chance.uniform(game.number)
    game.step = coroutine.wrap(function()
      while true do
        playTurn(game, delays)
      end
    end)
  end
  while platform.now() < began + seconds or not delays.stone[1] do
    uv.sleep(2)
    socket.poll()
    local now = platform.now()
    for _, game in ipairs(games) do
      for _, player in ipairs(game) do
        if player.socket.lines[1] then player:listen() end
      end
      if now >= game.due then game.due = game.step() end
    end
  end
  local busy = (used(server.pid) - usedBefore) / (platform.now() - began)
  local memory = about(server.pid, "status"):match("VmHWM:%s*(%d+)") / 1024
  for _, game in ipairs(games) do
    local refusal = game[1].refusal or game[2].refusal
    assert(not refusal, refusal and refusal.cause)
    game[1]:leave()
    game[2]:leave()
  end
  hosting.kill(server)
  local function times(list)
    if not list[1] then return "" end
    return ("%.1f, %.1f"):format(
      1000 * tools.percentile(list, 0.5),
      1000 * tools.percentile(list, 0.95)
    )
  end
  return {
    count,
    #delays.stone,
    times(delays.stone),
    times(delays.verdict),
    ("%.0f%%"):format(100 * busy),
    ("%.0f MB"):format(memory),
  }
end

---@param size Size
---@return string
return function(size)
  local rows = {
    {
      "Live games",
      "Stones",
      "Passed on, ms: median, 95th",
      "Its verdict",
      "Of the core",
      "Most memory",
    },
  }
  local cores = ("0-%d"):format(platform.cores() - 1)
  -- The players' own pauses would count against the server.
  collectgarbage("incremental", 130, 4)
  tools.output(
    ("taskset --cpu-list --pid %d %d"):format(platform.cores() - 1, platform.processId())
  )
  for _, count in ipairs(size.served.games) do
    table.insert(rows, measure(count, size.served.seconds))
  end
  tools.output(("taskset --cpu-list --pid %s %d"):format(cores, platform.processId()))
  scratch.remove(scratch.root)
  return TEXT:format(HEAD_START - 1, TURN_SECONDS, size.served.seconds, tools.table(rows))
end
