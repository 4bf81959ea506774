-- Stands in for base.platform.child: the other copy of this program is a worker.
local page = require("host.page")

local child = {}

---Each field is read from the page when it is wanted, since a worker goes on while we are yielded.
local WORKER = {
  __index = function(self, field)
    local news = page.lookAt(self.worker)
    table.move(news.lines, 1, #news.lines, #self.kept + 1, self.kept)
    return field == "lines" and self.kept or news[field]
  end,
}

---@alias Worker { worker: integer, kept: string[], lines: string[], status?: integer }

---@param arguments string[]
---@return Worker
function child.start(arguments)
  return setmetatable({ worker = page.startWorker(arguments), kept = {}, signal = 0 }, WORKER)
end

---@param self Worker
---@return string?
function child.receive(self) return table.remove(self.lines, 1) end

---@param self Worker
---@param line string
---@param seconds number from when it has loaded, after which it is overdue
function child.send(self, line, seconds) page.sendTo(self.worker, line, seconds) end

---@param self Worker
---@return boolean
function child.hasEnded(self) return self.status ~= nil end

---@param self Worker
function child.stop(self) page.stopWorker(self.worker) end

return child
