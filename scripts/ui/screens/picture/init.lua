-- Shares the position on show, a comparison, or the whole of its end: as a picture or, in a page, as a link.
local dialog = require("ui.kit.dialog")
local files = require("base.files")
local link = require("store.link")
local navigation = require("ui.kit.navigation")
local notices = require("ui.kit.notices")
local picture = require("ui.screens.which.picture")
local platform = require("base.platform")
local position = require("store.position")
local question = require("ui.screens.which.question")
local sheets = require("ui.screens.picture.sheets")
local state = require("match.state")

---@class Picturing: Dialog
---@field match Match as it is on show
---@field best? integer
---@field which? Which
---@field throws Moment[] of its end
---@field scored? Match when that was scored, or conceded
---@field finished? { number: integer, plays: integer } that end or, if it is still going, the one before

---@param self Picturing
---@param match Match
---@param moments Moment[] of the whole game
---@param best? integer the shot of the game, whose end is the one to share
---@param which? Which whose comparison is shared, instead of the bare position
local function begin(self, match, moments, best, which)
  self.which = which
  local shown = best and moments[best].play.endNumber or match.endNumber
  self.match = match
  self.best = best
  self.throws = {}
  for i, moment in ipairs(moments) do
    local number = moment.before.endNumber
    local isClosed = moment.after.state == "scored" or moment.after.state == "over"
    if isClosed and number >= 1 and number <= shown then
      self.finished = { number = number, plays = i }
    end
    if number == shown and isClosed then self.scored = moment.after end
    if moment.play.after and moment.play.endNumber == shown then
      table.insert(self.throws, moment)
    end
  end
end

---@return string
local function folder() return files.modFolder() .. "/pictures" end

---@param self Picturing
---@param draw fun(window: host.Window, picturing: Picturing): string
local function save(self, draw)
  local stem, number = ("%s/%s"):format(folder(), os.date("%Y-%m-%d")), 1
  while files.kind(("%s-%d.png"):format(stem, number)) do
    number = number + 1
  end
  local path = ("%s-%d.png"):format(stem, number)
  local _, problem = notices.attempt(self.ui, "The picture was not saved.", function()
    if not platform.page then return files.write(path, draw(self.ui.window, self)) end
    platform.page.download("hogline-" .. path:match("[^/]*$"), draw(self.ui.window, self))
  end)
  self.ui.window:offscreen()
  navigation.go(self.ui, "back")
  if not (problem or platform.page) then
    notices.announce(self.ui, "Saved " .. files.shorten(path))
  end
end

---@param self Picturing
---@param list MenuItem[]
local function addLinks(self, list)
  local function add(label, write)
    -- This menu stays, so that the game waits behind the link.
    local function act() platform.page.share(write()) end
    local note = "It holds the stones and the score, and never a mod’s code."
    table.insert(list, { label = label, note = note, act = act })
  end
  if self.which then
    add(
      "Link to this comparison",
      function() return link.ofPosition(question.position(self.which)) end
    )
  elseif state.isCallable(self.match) then
    add("Link to this position", function() return link.ofPosition(position.of(self.match)) end)
  end
  -- A link to an end holds a record, and a chart has no throws to put in one.
  if self.finished and not self.match.isChart then
    local function write() return link.ofEnd(self.match, self.finished.plays) end
    add(
      self.best and "Link to the shot of the game" or "Link to end " .. self.finished.number,
      write
    )
  end
end

---@param self Picturing
---@return MenuItem[]
local function items(self)
  local note = not platform.page and ("It goes in %s/"):format(files.shorten(folder())) or nil
  local function savePosition() save(self, sheets.position) end
  local list = {}
  if not self.match.isUnseen then
    list[1] = { label = "Picture of this position", note = note, act = savePosition }
  end
  if self.which then
    local function draw(window) return picture.png(window, self.which.asked, self.settings) end
    list[1] =
      { label = "Picture of this comparison", note = note, act = function() save(self, draw) end }
  end
  if self.throws[1] then
    local label = state.inLastStoneDraw(self.match) and "Picture of these draws"
      or "Picture of this end"
    if self.best then label = "Picture of end " .. self.throws[1].play.endNumber end
    local function act() save(self, sheets.wholeEnd) end
    table.insert(list, { label = label, note = "Stone by stone. " .. (note or ""), act = act })
  end
  if platform.page then addLinks(self, list) end
  if list[1] then return list end
  note = "No stone of this end was charted, so there is nothing to share."
  return { { label = "Back", note = note, act = navigation.to(self.ui, "back") } }
end

return dialog.screen("Share", items, begin)
