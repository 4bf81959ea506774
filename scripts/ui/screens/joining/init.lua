-- Reaches a game's server, and opens the game. The host of a new one is given its link first.
local company = require("ui.game.hud.company")
local dialog = require("ui.kit.dialog")
local games = require("ui.games")
local links = require("friends.links")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local platform = require("base.platform")
local seats = require("friends.seats")
local sharing = require("ui.sharing")
local strings = require("base.strings")
local visit = require("friends.visit")

---@class Joining: Dialog
---@field visit? Visit until the game has it
---@field isInviting boolean
---@field hasOffered? boolean the link

---@param self Joining
local function play(self)
  local joined = assert(self.visit)
  self.visit = nil
  local _, problem =
    notices.attempt(self.ui, "That game cannot be opened.", games.visit, self.ui, joined)
  if not problem then return company.welcome(self.ui.screens[#self.ui.screens].state.game) end
  visit.leave(joined)
  navigation.go(self.ui, "title")
end

---@param seat Place
---@return string
local function silence(seat)
  if not seat.offer then return ("%s does not answer. Trying again…"):format(seat.page) end
  local there = platform.page and "This page’s host has no game server"
    or "No game server is at " .. seat.page
  return there .. ", or you are offline. One is started with “hogline serve”."
end

---@param self Joining
---@return MenuItem[]
---@return string note
local function choices(self)
  local current = assert(self.visit)
  local seat = current.seat
  if current.isJoined then
    local note = links.areLocal(seat)
        and "Its link works only on this machine. For others, see “hogline serve --help”."
      or "The game begins when they open it. Or start now, and they will see what they missed."
    return {
      sharing.invitation(self.ui, seat),
      { label = "Start now", act = function() play(self) end },
      sharing.withdrawal(current),
    },
      note
  end
  local list = { { label = "Back", act = navigation.to(self.ui, "back") } }
  local function forget()
    seats.forget(seat)
    navigation.go(self.ui, "title")
  end
  if not current.refusal and current.line.failures == 0 then
    return list, "Reaching the server…"
  end
  if seat.standing then list[2] = { label = "Forget this game", act = forget } end
  return list, current.refusal and strings.capitalised(current.refusal) .. "." or silence(seat)
end

---@param self Joining
---@return MenuItem[]
local function items(self)
  local list, note = choices(self)
  for _, item in ipairs(list) do
    item.note = note
  end
  return list
end

local screen = dialog.screen("Play a friend", items, function(self, seat)
  self.isInviting = seat.offer ~= nil
  self.visit = visit.begin(seat, self.settings.name)
end)

---@param self Joining
function screen.update(self)
  local current = assert(self.visit)
  self.ui.stale = visit.update(current) or self.ui.stale
  if visit.isWithdrawn(current) then return navigation.go(self.ui, "back") end
  if not current.isJoined then return false end
  if not self.isInviting or current.seat.standing.hasJoined then return play(self) end
  if not self.hasOffered then sharing.invitation(self.ui, current.seat).act(1) end
  self.hasOffered = true
end

---@param self Joining
function screen.close(self)
  if self.visit then visit.leave(self.visit) end
end

return screen
