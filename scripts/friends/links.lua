-- A game's links. What follows the # is never sent in a request, so no host or proxy can log a seat's secret.
local fail = require("base.errors").fail
local protocol = require("friends.protocol")

local links = {}

links.PORT = 8420
links.LOCAL = ("http://127.0.0.1:%d/"):format(links.PORT)

---@param typed string the address of a server's page
---@return string as it begins a link
function links.page(typed)
  local text = typed:match("^%s*([^#?]-)%s*$") or typed:match("^%s*([^#?]*)")
  local scheme, rest = text:match("^(%a+)://(.*)$")
  local place, path = (rest or text):match("^([^/]*)(.*)$")
  scheme = (scheme or place:find(":%d+$") and "http" or "https"):lower()
  local isAddress = place:find("^[%w.:%[%]-]+$") and not path:find("[^%w/._~%%-]")
  if not (isAddress and scheme:find("^https?$")) then
    fail("a server's address is like https://curling.example/ or %s", links.LOCAL)
  end
  return ("%s://%s%s/"):format(
    scheme,
    place:lower(),
    (path:gsub("index%.html$", ""):gsub("/+$", ""))
  )
end

---@param seat { page: string, id: string }
---@param secret? string without which it only watches
---@return string
function links.write(seat, secret)
  return ("%s#game=%s%s"):format(seat.page, seat.id, secret and "." .. secret or "")
end

---@param link string
---@return { page: string, id: string, secret?: string }
function links.read(link)
  local page, id, secret = link:lower():match("^()[^#]*#game=(%x*)%.?(%x*)[%s.]*$")
  if not page then fail("that is not the link of a game, which has #game= in it") end
  local isWhole = pcall(protocol.ID, id, "")
    and (secret == "" or pcall(protocol.SECRET, secret, ""))
  if not isWhole then fail("that link has been cut short or changed, so ask for it again") end
  return { page = links.page(link), id = id, secret = secret ~= "" and secret or nil }
end

---@param seat { page: string }
---@return boolean whether its links work only on its server's own machine
function links.areLocal(seat)
  return (seat.page:find("://127%.") or seat.page:find("://localhost[:/]")) ~= nil
end

---A proxy chooses among its servers by this path.
---@param seat { page: string, id: string }
---@return string
function links.socket(seat) return ("%sgames/%s"):format(seat.page:gsub("^http", "ws"), seat.id) end

return links
