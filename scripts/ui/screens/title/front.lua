-- Draws the title screen.
local buttons = require("ui.kit.buttons")
local commentary = require("text.commentary")
local daily = require("practice.daily")
local files = require("base.files")
local focus = require("ui.kit.focus")
local friends = require("friends")
local layout = require("ui.kit.layout")
local path = require("practice.path")
local picture = require("ui.screens.title.picture")
local platform = require("base.platform")
local progress = require("store.progress")
local rect = require("ui.kit.layout").rect
local rink = require("ui.rink")
local rows = require("ui.screens.title.rows")
local tables = require("base.tables")
local theme = require("ui.kit.theme")
local widgets = require("ui.kit.widgets")

local front = {}

local PLAY, TILE, GAP, COLUMN = 60, 56, 8, 400
-- The least width of a game with a friend.
local FRIEND = 140
local PLAYING = PLAY + 4 + widgets.TARGET
local OTHERS = 2 * (TILE + GAP) + 2 * widgets.TARGET + 4

---@param canvas Canvas
---@return { picture: Rect, logo: hogline.Point, playing: Rect, others: Rect }
local function areasOf(canvas)
  local w = canvas.w
  local h = canvas.h
  if canvas.isTall then
    local width = math.min(w - 32, 480)
    local top = h - PLAYING - OTHERS - 12
    return {
      picture = rect(0, 0, w, top + 20),
      logo = { x = w / 2, y = 36 },
      playing = rect((w - width) / 2, top, width, PLAYING),
      others = rect((w - width) / 2, top + PLAYING + 4, width, OTHERS),
    }
  end
  if h < 480 then
    return {
      picture = rect(0, 0, w / 2, h - PLAYING + 12),
      logo = { x = w / 4, y = 30 },
      playing = rect(16, h - PLAYING - 8, w / 2 - 32, PLAYING),
      others = rect(w / 2 + 12, h - OTHERS - 8, w / 2 - 24, OTHERS),
    }
  end
  local top = (h - PLAYING - OTHERS) / 2 + 44
  return {
    picture = rect(COLUMN, 0, w - COLUMN, h),
    logo = { x = COLUMN / 2, y = top - 64 },
    playing = rect(32, top, COLUMN - 64, PLAYING),
    others = rect(32, top + PLAYING + 12, COLUMN - 64, OTHERS),
  }
end

---@param canvas Canvas
---@return Focus on the first button
function front.entry(canvas)
  local playing = areasOf(canvas).playing
  return { x = playing.x + playing.w / 2, y = playing.y + PLAY / 2 }
end

---@param self Title
---@param area Rect
local function drawPlaying(self, area)
  local ui = self.services.ui
  local last = self.unfinished
  local _, _, about = rows.of(self)
  local first = { label = "Play", note = about, action = "play", primary = true, size = 20 }
  local links = { { label = "Change the game", action = "change", look = "link", size = 14 } }
  if last then
    first.label = "Continue"
    first.action = "continue"
    first.note = last.match and commentary.summary(last.match) or "Cannot be opened"
    table.insert(links, 1, { label = "New game", action = "play", look = "link", size = 14 })
  end
  if self.others > 0 then
    links[2].label = "Change it"
    local label = ("%d unfinished"):format(self.others + 1)
    links[3] = { label = label, action = "go", value = { "picker", "unfinished" }, look = "link" }
    links[3].size = 14
  end
  for _, link in ipairs(links) do
    link.ink = theme.accent
  end
  buttons.draw(ui, rect(area.x, area.y, area.w, PLAY), first)
  buttons.row(ui, rect(area.x, area.y + PLAY + 4, area.w, widgets.TARGET), links)
end

---@param kept PlayerProgress
---@return string
local function dailyNote(kept)
  local today = daily.today()
  local tries = progress.tries(kept, today)
  local streak = progress.streak(kept, today)
  if streak > 1 then return streak .. " days in a row" end
  if tables.includes(tries, true) then return "Made it" end
  if #tries == daily.TRIES then return "Another tomorrow" end
  local left = daily.TRIES - #tries
  return left == 1 and "One try left" or left .. " tries"
end

---@param kept PlayerProgress
---@return string
local function starsNote(kept)
  local stars = 0
  for _, step in ipairs(path.steps()) do
    stars = stars + progress.stars(kept, step.name)
  end
  return ("%d of %d stars"):format(stars, progress.MOST_STARS * #path.steps())
end

---@param self Title
---@param area Rect
local function drawOthers(self, area)
  local ui = self.services.ui
  local kept = self.services.progress
  local y = area.y
  local function row(height, list)
    buttons.row(ui, rect(area.x, y, area.w, height), list)
    y = y + height + GAP
  end
  local function tile(label, note, action, ...)
    return { label = label, note = note, action = action, value = { ... }, look = "tile" }
  end
  row(TILE, {
    tile("Today’s shot", dailyNote(kept), "go", "attempt"),
    tile("Play a friend", "Send a link", "friends"),
  })
  row(TILE, {
    tile("Bonspiel", self.nextGame and self.nextGame .. " next" or "A tournament", "bonspiel"),
    tile("Practice", starsNote(kept), "go", "path"),
  })
  row(widgets.TARGET, {
    { label = "Tune the ice", action = "tuneIce", size = 14 },
    { label = "Write an opponent", action = "write", size = 14 },
  })
  local links = {
    { "Your card", "card" },
    { "Study", "study" },
    { "Games", "picker", "games" },
    { "Settings", "settings" },
    { "Help", "help" },
  }
  for i, link in ipairs(links) do
    local button = { label = link[1], action = "go", value = { table.unpack(link, 2) } }
    button.look = "link"
    button.size = 13
    buttons.draw(
      ui,
      layout.column(rect(area.x, y - 4, area.w, widgets.TARGET), i, #links, 0),
      button
    )
  end
end

---@param self Title
---@param area Rect at whose foot they go
---@return Rect what is left of it
local function drawFriends(self, area)
  local list = {}
  for i, seat in ipairs(friends.current(self.friends, math.floor((area.w - 24) / FRIEND))) do
    list[i] =
      { label = friends.titleOf(seat), note = friends.turnIn(self.friends, seat), size = 14 }
    list[i].action = "go"
    list[i].value = { "joining", seat }
    list[i].primary = friends.isWaitingOn(self.friends, seat)
  end
  if not list[1] then return area end
  local width = math.min(area.w - 32, 2 * FRIEND * #list)
  local row = rect(area.x + (area.w - width) / 2, area.y + area.h - TILE - 4, width, TILE)
  buttons.row(self.services.ui, row, list)
  return rect(area.x, area.y, area.w, area.h - TILE - GAP)
end

---@param self Title
---@return Rect
function front.draw(self)
  local ui = self.services.ui
  local canvas = ui.canvas
  local places = areasOf(canvas)
  local area = places.picture
  local isOver = area.x == 0
  local room = layout.grown(area, -20)
  if isOver then
    local top = 0.22 * area.h
    room = rect(0, top, area.w, area.h - top - 30)
  end
  picture.draw(canvas, area, room)
  if isOver then rink.fadeOut(canvas, area) end
  widgets.heading(canvas, "HOGLINE", places.logo.x, places.logo.y, isOver and 32 or 48, "centre")
  drawPlaying(self, places.playing)
  drawOthers(self, places.others)
  local corner = { label = "Quit", action = "quit", look = "chip", size = 13 }
  if platform.page then corner = tables.copy(corner, { label = "Files", action = "files" }) end
  buttons.draw(ui, rect(canvas.w - 68, 8, 60, widgets.TARGET), corner)
  local problem = self.problem
    or self.unfinished and self.unfinished.problem and files.readable(self.unfinished.problem)
  local above = drawFriends(self, rect(area.x, area.y, area.w, area.h - 24))
  if problem then
    widgets.pill(canvas, { widgets.warning("That cannot be opened") }, above, problem)
  end
  focus.draw(ui, self.focus or front.entry(canvas))
  return above
end

return front
