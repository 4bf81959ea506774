-- Does several things at once. The hard work is in other processes, so each task is only a coroutine
-- here, which yields while it waits.
local defer = require("base.defer")
local platform = require("base.platform")
local queue = require("base.queue")

local pool = {}

---Waits until something holds. Within a task, the other tasks go on meanwhile.
---@param isReady fun(): unknown
function pool.await(isReady)
  while not isReady() do
    (coroutine.isyieldable() and coroutine.yield or platform.await)(isReady)
  end
end

---@class Work
---@field jobs integer tasks at once
---@field next fun(): function? a task, unless there is none for now
---@field finish fun(result: unknown): boolean? isEnough so that the tasks under way are dropped

---Ends when no task is under way and there is no next one.
---@param work Work
---@return boolean complete false after Ctrl-C
function pool.run(work)
  ---@type table<thread, fun(): unknown> each task, and whether it can go on
  local tasks = {}
  local count = 0
  local interrupt <close> = platform.catchInterrupt()
  local _ <close> = defer(function()
    for task in pairs(tasks) do
      coroutine.close(task)
    end
  end)

  local function startTasks()
    while count < work.jobs do
      local task = work.next()
      if not task then break end
      tasks[coroutine.create(task)] = function() return true end
      count = count + 1
    end
    return count > 0
  end

  local function nextReady()
    for task, isReady in pairs(tasks) do
      if isReady() then return task end
    end
    return interrupt.happened
  end

  while startTasks() do
    local task = platform.await(nextReady) --[[@as thread]]
    if interrupt.happened then return false end
    local ok, value = coroutine.resume(task)
    -- Ctrl-C kills the other processes too, and that is no fault of theirs.
    if interrupt.happened then return false end
    if not ok then error(value, 0) end
    tasks[task] = value
    if coroutine.status(task) == "dead" then
      tasks[task] = nil
      count = count - 1
      if work.finish(value) then break end
    end
  end
  return true
end

---Does a task for each item, and finishes them in the items' order.
---@generic T, R
---@param items T[]
---@param jobs integer
---@param task fun(item: T): R
---@param finish fun(result: R, index: integer)
---@return boolean complete
function pool.each(items, jobs, task, finish)
  local begun = 0
  local done = queue.new()
  return pool.run({
    jobs = jobs,
    next = function()
      local index = begun + 1
      if items[index] == nil then return nil end
      begun = index
      return function() return { task(items[index]), index } end
    end,
    finish = function(pair)
      for result, index in queue.add(done, pair[2], pair[1]) do
        finish(result, index)
      end
    end,
  })
end

return pool
