-- Games over TLS through nginx and two servers, configured as the manual says.
local files = require("base.files")
local hosting = require("support.hosting")
local lu = require("luaunit")
local platform = require("base.platform")
local scratch = require("support.scratch")
local socket = require("base.platform.socket")
local uv = require("luv")

local T = {}

local NGINX = files.home .. "/build/tools/nginx/usr/sbin/nginx"
local AROUND = [[
daemon off; master_process off; pid nginx.pid; events {}
http {
  access_log access.log;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  %s
}]]

local servers, proxy, page

local function freePort()
  local probe = uv.new_tcp()
  probe:bind("127.0.0.1", 0)
  local port = probe:getsockname().port
  probe:close()
  return port
end

local function startProxy()
  local port = freePort()
  local shown = scratch.read(files.home .. "/docs/friends.md"):match("```nginx\n(.-)```")
  local own = shown:gsub("842(%d)", function(number) return servers[tonumber(number)].port end)
  own = own:gsub("443", "127.0.0.1:" .. port):gsub("/etc/ssl/curling", scratch.root)
  local given =
    { "-p", scratch.root, "-e", "error.log", "-c", scratch.write("nginx.conf", AROUND:format(own)) }
  local status, _, errors = scratch.run(NGINX, "-t", table.unpack(given))
  lu.assertEquals(status, 0, errors)
  proxy = assert(uv.spawn(NGINX, { args = given }, function() proxy:close() end))
  return port
end

function T.setUp()
  local making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    .. " -addext subjectAltName=DNS:localhost -keyout key.pem -out certificate.pem"
  lu.assertEquals(scratch.run("sh", "-c", making), 0)
  platform.setVariable("SSL_CERT_FILE", scratch.root .. "/certificate.pem")
  servers = { hosting.serve(), hosting.serve() }
  page = ("https://localhost:%d/"):format(startProxy())
end

function T.tearDown()
  proxy:kill("sigkill")
  for _, server in ipairs(servers) do
    hosting.kill(server)
  end
end

function T.testAGamesIdDecidesItsServer()
  for number, digit in ipairs({ "7", "8" }) do
    local host, guest = hosting.seats(page, { ends = 1 })
    host.id = digit .. host.id:sub(2)
    guest.id = host.id
    local red, yellow = hosting.player(host):join(), hosting.player(guest):join()
    hosting.play({ red, yellow }, 4)
    hosting.kill(servers[number])
    servers[number] =
      hosting.serve({ folder = servers[number].folder, port = servers[number].port })
    hosting.play({ red, yellow })
    lu.assertEquals(red.record, yellow.record)
    lu.assertEquals(platform.list(servers[number].folder), { host.id .. ".jsonl" })
    local logged = scratch.read(scratch.root .. "/access.log")
    lu.assertStrContains(logged, host.id)
    lu.assertNotStrContains(logged, host.secret)
  end
  -- The certificate is not for this name.
  local wrong = socket.open(page:gsub("^https://localhost", "wss://127.0.0.1") .. "games/0")
  hosting.await(function() return wrong.isOpen or wrong.hasEnded end)
  lu.assertTrue(wrong.hasEnded)
end

return T
