-- Installs from a fresh clone, both ways, and then deletes the clone.
local files = require("base.files")
local lu = require("luaunit")
local platform = require("base.platform")
local scratch = require("support.scratch")

local T = {}

local function must(...)
  local status, output, errors = scratch.run(...)
  lu.assertEquals(status, 0, table.concat({ ... }, " ") .. "\n" .. output .. errors)
  return output
end

-- The manual's programs must print what the manual says.
local function libraryWorksFrom(prefix)
  local manual = scratch.read(files.home .. "/docs/library.md")
  local c, printed = manual:match("```c\n(.-)```%s*```text\n(.-)```")
  scratch.write("program/takeout.c", c)
  for _, compiler in ipairs({ "cc -std=c11", "c++ -x c++" }) do
    local build =
      " -Wall -Wextra -pedantic -Werror program/takeout.c $(pkg-config --cflags --libs hogline)"
    must("env", "PKG_CONFIG_PATH=" .. prefix .. "/lib/pkgconfig", "sh", "-c", compiler .. build)
    lu.assertEquals(must("./a.out"), printed)
  end

  scratch.write(
    "program/CMakeLists.txt",
    [[
    cmake_minimum_required(VERSION 3.18)
    project(takeout C)
    find_package(hogline 0.1 REQUIRED)
    add_executable(takeout takeout.c)
    target_link_libraries(takeout hogline::hogline)]]
  )
  must("cmake", "-S", "program", "-B", "program/build", "-DCMAKE_PREFIX_PATH=" .. prefix)
  must("cmake", "--build", "program/build")
  lu.assertEquals(must("program/build/takeout"), printed)
  scratch.remove(scratch.root .. "/program")

  local python, output = manual:match("```python\n(.-)```%s*```text\n(.-)```")
  -- The system's Python is the one that its package of NumPy is for.
  local libraries = "LD_LIBRARY_PATH=" .. prefix .. "/lib"
  lu.assertEquals(must("env", libraries, "/usr/bin/python3", "-c", python), output)
end

local function worksFrom(prefix)
  libraryWorksFrom(prefix)
  local game = prefix .. "/bin/hogline"
  local arguments = { "match", "rival", "club", "--seed", "1" }
  lu.assertEquals(
    must(game, table.unpack(arguments)),
    must(platform.executable, table.unpack(arguments))
  )
  local window = scratch.write(
    "window.lua",
    [[
    local app = require("ui.app").new(assert(require("host.window").open("", 800, 600)), nil, {})
    require("ui.games").start(app.services)
    require("ui.app").draw(app)
    require("ui.app").close(app)
    print(require("base.files").home)]]
  )
  lu.assertEquals(must(game, "run", window), prefix .. "/share/hogline\n")

  -- These are stock Lua's own search paths, moved under the prefix.
  local path = ("LUA_PATH=%s/share/lua/5.4/?.lua;%s/share/lua/5.4/?/init.lua"):format(
    prefix,
    prefix
  )
  local script = 'io.write(("%.4f"):format(require("hogline").ice():weightFor(13.5)))'
  lu.assertEquals(
    must("env", path, "LUA_CPATH=" .. prefix .. "/lib/lua/5.4/?.so", "lua5.4", "-e", script),
    "2.5304"
  )
  lu.assertEquals(files.kind(prefix .. "/share/man/man6/hogline.6.gz"), "file")
  lu.assertEquals(files.kind(prefix .. "/share/applications/hogline.desktop"), "file")
  lu.assertEquals(files.kind(prefix .. "/share/icons/hicolor/scalable/apps/hogline.svg"), "file")
end

function T.testAnInstallAndAPackageOutliveTheCheckout()
  if not files.kind(files.home .. "/.git") then lu.skip("needs a git checkout") end
  local debian, paths = scratch.run("dpkg", "--version") == 0, require("host.paths")
  must("git", "clone", "--quiet", "file://" .. files.home, "a clone")
  must(
    "cmake",
    "-S",
    "a clone",
    "-B",
    "a clone/build",
    -- Optimising would take three times as long, and the bits must not depend on it.
    "-DCMAKE_BUILD_TYPE=None",
    "-DHOGLINE_FONT=" .. paths.font,
    "-DHOGLINE_BOLD_FONT=" .. paths.boldFont
  )
  must("cmake", "--build", "a clone/build")
  must("cmake", "--install", "a clone/build", "--prefix", "installed")
  if debian then must("cpack", "--config", "a clone/build/CPackConfig.cmake", "-B", "package") end
  scratch.remove(scratch.root .. "/a clone")
  worksFrom(scratch.root .. "/installed")
  if not debian then return end

  local package = must("sh", "-c", "printf %s package/hogline_*.deb")
  local depends = must("dpkg-deb", "--field", package, "Depends")
  for needed in
    ("fonts-inter lua-argparse lua-dkjson lua-luv liblua5.4-0 libsdl2-2.0-0 libsdl2-ttf libstb0"):gmatch(
      "%S+"
    )
  do
    lu.assertStrContains(depends, needed)
  end
  must("dpkg-deb", "--extract", package, "unpacked")
  worksFrom(scratch.root .. "/unpacked/usr")
end

return T
