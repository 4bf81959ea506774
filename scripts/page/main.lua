-- The entry point in a browser, as main.lua is on a desktop: for the page's game, and for its workers.
local page = require("host.page")

local HOME = "/hogline"

package.path = ("@/scripts/?.lua;@/scripts/?/init.lua;@/ai/lib/?.lua;@/ai/lib/?/init.lua;@/?.lua"):gsub(
  "@",
  HOME
)
math.randomseed(string.unpack("i8i8", page.randomBytes(16)))

local loaded = package.loaded
loaded["host.paths"] = { home = HOME, font = "400", boldFont = "600" }
loaded["base.platform"] = require("base.platform.browser")
loaded["base.platform.child"] = require("base.platform.browser.child")
loaded["base.platform.socket"] = require("base.platform.browser.socket")
-- Only a command line can name a program, and there is none here.
loaded["base.platform.guest"] = {}

local arguments = page.arguments()
if not arguments[1] then return require("page.game").run() end
if arguments[1] ~= "--serve-opponent" then
  return require("page.jobs").run(table.unpack(arguments))
end

local function nextLine() return require("base.platform").await(page.receive) end
-- A worker's files are copies, and so a snapshot already.
require("players.sandbox.server").serve(nextLine, arguments[2], arguments[3], arguments[4], "disk")
