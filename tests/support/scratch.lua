-- A temporary folder for one suite, and programs run from it.
local files = require("base.files")
local platform = require("base.platform")
local uv = require("luv")

local scratch = {}

scratch.root = uv.fs_realpath(assert(uv.fs_mkdtemp(uv.os_tmpdir() .. "/hogline-test-XXXXXX")))

function scratch.write(name, text)
  local path = scratch.root .. "/" .. name
  files.write(path, text)
  return path
end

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

function scratch.remove(path) assert(os.execute("rm -rf " .. quoted(path))) end

return scratch
