-- Entering a bonspiel: its size, and which of the user's own opponents are in it.
local draw = require("bonspiel.draw")
local errors = require("base.errors")
local files = require("base.files")
local games = require("ui.games")
local library = require("base.library")
local menu = require("ui.kit.menu")
local navigation = require("ui.kit.navigation")
local strings = require("base.strings")
local tables = require("base.tables")

---@class EnteringScreen: Screen
local screen = { isOverlay = true }

local GUESTS_SHOWN = 6

---@class Entering
---@field services Services
---@field size integer
---@field own string[] the user's opponents
---@field entered table<string, true>
---@field page integer of those, from 0
---@field selected integer
---@field problem? string

---@return Entering
function screen.open(services)
  local self =
    { services = services, size = draw.SIZES[1], own = {}, entered = {}, page = 0, selected = 1 }
  for _, entry in ipairs(library.list("opponent")) do
    self.own[#self.own + 1] = not entry.bundled and entry.name or nil
  end
  return self
end

---@param self Entering
local function start(self)
  local choices = self.services.settings.choices
  games.showBonspiel(self.services, draw.create(choices, self.size, tables.keys(self.entered)))
  self.services.settings.choices.seed = nil
end

---@param self Entering
---@param list MenuItem[]
local function addGuests(self, list)
  local pages = math.ceil(#self.own / GUESTS_SHOWN)
  local function turnPage(step) self.page = (self.page + step) % pages end
  if pages > 1 then
    list[#list + 1] = {
      label = "Your opponents",
      value = ("Page %d of %d"):format(self.page + 1, pages),
      act = turnPage,
    }
  end
  for i = self.page * GUESTS_SHOWN + 1, math.min((self.page + 1) * GUESTS_SHOWN, #self.own) do
    local name = self.own[i]
    list[#list + 1] = {
      label = strings.tidy(strings.capitalised(name), 16),
      value = self.entered[name] and "Entered" or "Not entered",
      note = "One of your own opponents. It takes a bundled team’s place.",
      act = function() self.entered[name] = not self.entered[name] or nil end,
    }
  end
end

---@param self Entering
---@return MenuItem[]
local function items(self)
  local function act()
    local _, problem = errors.try(start, self)
    self.problem = problem and files.readable(problem)
  end
  local list = {
    {
      label = "Make the draw",
      act = act,
      note = self.problem
        or "The game, the level, the ends and the ice are those on the title screen.",
    },
    {
      label = "Teams",
      value = tostring(self.size),
      note = ("Win %d games to take it. Lose the first, and you play on in the B event."):format(
        self.size // 8 + 2
      ),
      act = function(step) self.size = tables.cycle(draw.SIZES, self.size, step) end,
    },
  }
  addGuests(self, list)
  list[#list + 1] =
    { label = "Cancel", act = function() navigation.go(self.services.ui, "back") end }
  return list
end

---@param self Entering
function screen.handle(self, action)
  if action.pressed and action.name == "back" then
    return navigation.go(self.services.ui, "back")
  end
  menu.handle(self.services.ui, self, items(self), action)
end

---@param self Entering
function screen.draw(self)
  menu.drawCard(self.services.ui.canvas, self, items(self), "Enter a bonspiel")
end

return screen
