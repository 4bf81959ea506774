-- How the person stands in a bonspiel, in words.
local bonspiel = require("bonspiel")
local commentary = require("text.commentary")
local draw = require("bonspiel.draw")

local standing = {}

local STYLES = {
  hitters = "Hitters: they clear every stone that they can see, so get behind cover.",
  drawers = "Drawers: they hardly hit, so the house will fill up.",
  gamblers = "Gamblers: they put up guards, and try the double when the draw would do.",
  club = "A club team, who play by rules of thumb.",
  ["all-round"] = "All-rounders, who play whatever the house asks for.",
}

---@alias Prospect { caption: string, title: string, text: string, button: string, isOver?: boolean, problem?: Problem }

---@param fixture Fixture
---@return string its title, as in the middle of a sentence
local function named(fixture) return (fixture.title:gsub("^%u%l", string.lower)) end

---@param event Bonspiel
---@param fixture Fixture
---@return Prospect
local function nextGame(event, fixture)
  local caption, match = "Next: " .. fixture.title, fixture.match
  if not fixture.teams then
    local text = "Your next opponent is still on the ice."
    return { caption = caption, title = "Waiting", text = text, button = "Waiting…" }
  end
  local team, hasBegun = event.teams[fixture.teams.yellow], match and match.plays[1]
  local text = (STYLES[team.style] or "One of your own opponents.")
    .. (team.rating and (" Rated %.0f."):format(team.rating) or "")
  return {
    caption = caption,
    title = "You v " .. team.name,
    text = match and hasBegun and commentary.summary(match) .. "." or text,
    button = hasBegun and "Continue the game" or "Play the " .. named(fixture),
  }
end

---@param event Bonspiel
---@return Prospect
local function finished(event)
  local final, last = event.fixtures[#event.teams - 1], nil
  for _, fixture in ipairs(event.fixtures) do
    last = fixture.teams and fixture.teams.red == draw.PERSON and fixture or last
  end
  ---@cast last Fixture
  local other, hasWon = event.teams[last.teams.yellow].name, last.winner == draw.PERSON
  local title = hasWon and "You win the B event" or "You are out"
  local text = ("You %s %s in the %s."):format(hasWon and "beat" or "lost to", other, named(last))
  if last == final then
    title = hasWon and "You win the bonspiel!" or "You are the runner-up"
  elseif final.winner then
    text = ("%s %s took the bonspiel."):format(text, event.teams[final.winner].name)
  else
    text = text .. " The rest are playing on."
  end
  return {
    caption = "Your bonspiel",
    title = title,
    text = text,
    button = "Enter another",
    isOver = true,
  }
end

---@param event Bonspiel
---@return { heading: string, games: [string, string][] }[] the person's results, and the games on now
function standing.lists(event)
  local own, others =
    { heading = "YOUR GAMES", games = {} }, { heading = "ON THE OTHER SHEETS", games = {} }
  for _, fixture in ipairs(event.fixtures) do
    local match = fixture.match
    if match and (fixture.teams.red == draw.PERSON) == (fixture.winner ~= nil) then
      local list = fixture.winner and own or others
      table.insert(list.games, { fixture.title, commentary.summary(match) })
    end
  end
  return { own, others }
end

---@param event Bonspiel
---@return Prospect
function standing.of(event)
  local own = bonspiel.personsGame(event)
  local told = own and nextGame(event, own) or finished(event)
  for _, fixture in ipairs(event.fixtures) do
    told.problem = told.problem or fixture.problem
  end
  return told
end

return standing
