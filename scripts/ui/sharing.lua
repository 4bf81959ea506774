-- The items of a menu that hand out the links of a game with a friend, or take one back.
local links = require("friends.links")
local notices = require("ui.kit.notices")
local platform = require("base.platform")
local visit = require("friends.visit")

local sharing = {}

---@param ui Ui
---@param heading string
---@param link string
---@return fun() act
local function offer(ui, heading, link)
  return function()
    if platform.page then return platform.page.shareLink(heading, link) end
    ui.window:copy(link)
    notices.announce(ui, "The link is copied")
  end
end

---@param ui Ui
---@param seat Place the host's
---@return MenuItem
function sharing.invitation(ui, seat)
  local heading = links.areLocal(seat) and "This link works only on this machine"
    or "Send this link to your friend"
  local act = offer(ui, heading, links.write(seat, seat.invitation))
  return { label = platform.page and "Send the link" or "Copy the link", act = act }
end

---@param ui Ui
---@param seat Place
---@return MenuItem
function sharing.watching(ui, seat)
  return {
    label = "Link to watch",
    act = offer(ui, "Anyone with this link can watch", links.write(seat)),
  }
end

---@param current Visit
---@return MenuItem? while there is an invitation that nobody has opened
function sharing.withdrawal(current)
  if not current.seat.invitation or current.seat.standing.hasJoined then return nil end
  return { label = "Cancel the game", act = function() visit.withdraw(current) end }
end

return sharing
