-- What a game says of the friend at its other end, and of the line to them.
local icefiles = require("store.icefiles")
local ices = require("match.ices")
local library = require("base.library")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local online = require("ui.game.online")
local protocol = require("friends.protocol")
local sharing = require("ui.sharing")
local state = require("match.state")
local strings = require("base.strings")
local widgets = require("ui.kit.widgets")

local company = {}

local WAITS = "The game waits for days, so you can leave. It is on the title screen."

---@param game Game that is waiting for the server's next play
---@return Said
function company.said(game)
  local seat = game.visit.seat
  local team = state.actor(game.match)
  local name = game.match.players[team].name
  local said = { team = team }
  if team == seat.team or online.isTaken(game) then
    said.title = { "Waiting for the server…" }
  elseif not seat.standing.hasJoined and team == "yellow" then
    said.title = { "Waiting for your friend" }
    said.note = seat.team and "They have yet to open the link. " .. WAITS
    said.items = seat.invitation and { sharing.invitation(game.ui, seat) }
  elseif not seat.standing.present[team] then
    said.title = { name .. " is away" }
    said.note = seat.team and WAITS
    -- A guest is not stopped at the door for a name. It matters once the game is one of a list.
    local naming = { label = "Give your name", act = navigation.to(game.ui, "typing", "name") }
    said.items = seat.team and not game.settings.name and { naming } or nil
  elseif game.match.state == "deciding" then
    said.title = { name .. " is deciding…" }
    said.note = game.match.verdict.question.title
  else
    local isDelivering = game.visit.aim and game.visit.aim.isDelivering
    said.title = { name .. (isDelivering and " is delivering…" or " is calling the shot…") }
    said.note = state.inLastStoneDraw(game.match) and "Whoever draws closer gets the hammer." or nil
  end
  return said
end

---Says what has been joined.
---@param game Game
function company.welcome(game)
  local match = game.match
  local who = game.visit.seat.team and "" or "Watching: "
  local ends = ("%d %s"):format(match.ends, match.ends == 1 and "end" or "ends")
  local isUsual =
    not ices.difference(match.knobs, icefiles.read(library.bundled("ice", match.mode.ice).path))
  local about = ("%s%s, %s, %s"):format(who, match.mode.title, ends, match.level.name)
  notices.announce(game.ui, about .. (isUsual and "" or ", own ice"), 5)
end

---Tells of shouts and refusals.
---@param game Game
function company.tell(game)
  local news = game.visit.news
  game.visit.news = {}
  for _, each in ipairs(news) do
    if each.shout then
      local name = game.match.players[each.team].name
      notices.announce(game.ui, ("%s: %s"):format(name, protocol.SHOUTS[each.shout]), 4)
    elseif each.problem then
      notices.warn(game.ui, "This game is not being noted on this device.", each.problem)
    elseif not game.visit.isEnded then
      notices.announce(game.ui, strings.capitalised(each.refusal), 8)
    end
  end
end

---@param game Game
---@param area Rect
function company.drawLine(game, area)
  local visit = assert(game.visit)
  if visit.isJoined then return end
  local title = visit.isEnded and "This game cannot go on here" or "Reconnecting…"
  local note = visit.refusal and strings.capitalised(visit.refusal) .. "."
  widgets.pill(game.ui.canvas, { widgets.warning(title) }, area, note)
end

return company
