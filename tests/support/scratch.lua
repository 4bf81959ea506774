-- A temporary folder for one suite, and programs run from it.
local files = require("base.files")
local json = require("dkjson")
local lu = require("luaunit")
local platform = require("base.platform")
local uv = require("luv")

local scratch = {}

scratch.root = uv.fs_realpath(assert(uv.fs_mkdtemp(uv.os_tmpdir() .. "/hogline-test-XXXXXX")))

function scratch.put(path, text)
  files.makeFolderFor(path)
  local draft = path:gsub("[^/]*$", ".%0", 1)
  local file = assert(io.open(draft, "wb"))
  assert(file:write(text):close())
  assert(os.rename(draft, path))
  return path
end

function scratch.write(name, text) return scratch.put(scratch.root .. "/" .. name, text) end

function scratch.read(path) return files.read(path, 1 << 27) end

local function quoted(word) return "'" .. tostring(word):gsub("'", [['\'']]) .. "'" end

-- Returns the exit status, the output and the errors.
function scratch.run(...)
  local words, errors = { ... }, scratch.root .. "/errors"
  for i, word in ipairs(words) do
    words[i] = quoted(word)
  end
  local pipe = assert(
    io.popen(
      ("cd %s && %s 2>%s"):format(quoted(scratch.root), table.concat(words, " "), quoted(errors))
    )
  )
  local output = pipe:read("a")
  return select(3, pipe:close()), output, scratch.read(errors)
end

function scratch.hogline(...) return scratch.run(platform.executable, ...) end

-- The command must succeed, and print JSON.
function scratch.json(...)
  local status, output, errors = scratch.hogline(...)
  lu.assertEquals(status, 0, errors)
  return json.decode(output), errors
end

-- The command must fail, and say this.
function scratch.refuses(message, ...)
  local status, _, errors = scratch.hogline(...)
  lu.assertNotEquals(status, 0, message)
  lu.assertStrContains(errors, message)
end

-- Starts a command, and gives its `process` and, once it has ended, its `status`.
function scratch.start(...)
  local child = {}
  child.process =
    assert(uv.spawn(platform.executable, { args = { ... }, cwd = scratch.root }, function(status)
      child.status = status
      child.process:close()
    end))
  return child
end

function scratch.await(condition)
  local deadline = platform.now() + 120
  -- A change to a file wakes nothing, so it looks again every moment.
  while not platform.await(condition, platform.now() + 0.005) do
    assert(platform.now() < deadline, "waited in vain")
  end
end

function scratch.remove(path) assert(os.execute("rm -rf " .. quoted(path))) end

return scratch
