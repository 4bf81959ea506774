-- Entering a bonspiel: its size, and which of the user's own opponents and teams are in it.
local dialog = require("ui.kit.dialog")
local draw = require("bonspiel.draw")
local errors = require("base.errors")
local games = require("ui.games")
local library = require("base.library")
local menu = require("ui.kit.menu")
local roster = require("players.roster")
local strings = require("base.strings")
local tables = require("base.tables")

---@class Entering: Dialog
---@field size integer
---@field own { choice: string, name: string }[] the user's opponents, and teams that call for themselves
---@field entered table<string, true>
---@field problem? string

---@param self Entering
local function begin(self)
  self.size = draw.SIZES[1]
  self.own = {}
  self.entered = {}
  for _, entry in ipairs(library.list("opponent")) do
    local guest = { choice = entry.name, name = strings.capitalised(entry.name) }
    if not entry.bundled then table.insert(self.own, guest) end
  end
  for _, entry in ipairs(library.list("team")) do
    local team = not entry.bundled and errors.try(roster.team, entry)
    if team and team.path then
      table.insert(self.own, { choice = roster.TEAM .. entry.name, name = team.name })
    end
  end
end

---@param self Entering
local function start(self)
  local choices = self.settings.choices
  games.showBonspiel(self.ui.services, draw.create(choices, self.size, tables.keys(self.entered)))
  choices.seed = nil
end

---@param self Entering
---@param list MenuItem[]
local function addGuests(self, list)
  for _, guest in ipairs(self.own) do
    local name = guest.choice
    list[#list + 1] = {
      label = strings.tidy(guest.name, 16),
      value = self.entered[name] and "Entered" or "Not entered",
      note = "One of your own. It takes a bundled team’s place.",
      act = function() self.entered[name] = not self.entered[name] or nil end,
    }
  end
end

---@param self Entering
---@return MenuItem[]
local function items(self)
  local wins = self.size // 8 + 2
  local list = {
    {
      label = "Make the draw",
      act = menu.attempt(self, start, self),
      note = self.problem or "The game, the level, the ends and the ice are as in Change the game.",
    },
    {
      label = "Teams",
      value = tostring(self.size),
      note = ("Win %d games to take it. Lose the first, and you play on in the B event."):format(
        wins
      ),
      act = function(step) self.size = tables.cycle(draw.SIZES, self.size, step) end,
    },
  }
  addGuests(self, list)
  return list
end

return dialog.screen("Enter a bonspiel", items, begin)
