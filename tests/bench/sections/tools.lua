-- What the sections of the page of measurements share: running commands, and writing tables.
local digest = require("base.digest")
local files = require("base.files")
local json = require("dkjson")
local platform = require("base.platform")
local strings = require("base.strings")

local tools = {}

tools.BUILD = platform.executable:match("^(.*)/")

---@param command string for the shell
---@param mayFail? boolean
---@return string
function tools.output(command, mayFail)
  local pipe = assert(io.popen(command))
  local output = pipe:read("a")
  assert(pipe:close() or mayFail, command .. " failed")
  return output
end

---@param arguments string
---@param mayFail? boolean
---@return string
function tools.hogline(arguments, mayFail)
  return tools.output(strings.quoted(platform.executable) .. " " .. arguments, mayFail)
end

---@param arguments string
---@param games integer
---@param size Size
---@return table report
---@return string arguments in full, to be shown
---@return string path of its results
function tools.arena(arguments, games, size)
  local ends = size.ends and " --ends " .. size.ends or ""
  local whole = ("%s --games %d%s"):format(arguments, games, ends)
  local path = ("%s/arena/%s.jsonl"):format(files.modFolder(), digest.ofText(whole))
  local output = tools.hogline(("arena %s --json --out %s"):format(whole, strings.quoted(path)))
  return json.decode(output), whole, path
end

---@param rows (string|number)[][] of which the first is the heading
---@return string
function tools.table(rows)
  local lines = {}
  for i, row in ipairs(rows) do
    lines[i] = "| " .. table.concat(row, " | ") .. " |"
  end
  table.insert(lines, 2, ("|---"):rep(#rows[1]) .. "|")
  return table.concat(lines, "\n")
end

---@param sample number[] which this sorts
---@param share number
---@return number
function tools.percentile(sample, share)
  table.sort(sample)
  return sample[math.ceil(share * #sample)]
end

return tools
