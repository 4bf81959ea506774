---@meta
-- What a rules file is given and gives back, for editors and the type check. See docs/mods.md.

---@alias hogline.Points { red: integer, yellow: integer }

---@class hogline.EndResult
---@field red integer
---@field yellow integer
---@field hammer hogline.Team

---A copy of how the game stands.
---@class hogline.Match
---@field stones hogline.Stone[]
---@field score hogline.Points
---@field hammer hogline.Team
---@field thrower hogline.Team
---@field endNumber integer
---@field ends integer not counting extra ones
---@field shotNumber integer in this end, from 1, counting both teams
---@field stonesPerTeam integer
---@field stonesLeft hogline.Points
---@field mode Mode
---@field knobs hogline.Knobs of the ice, before the rules change any
---@field options hogline.RuleOptions that this stone was thrown under
---@field results hogline.EndResult[]
---@field decisions { endNumber: integer, team: hogline.Team, choice: string }[]

---@class hogline.RuleOptions
---@field protect? integer[] ids; if one leaves play, the stones go back and the thrown one is removed
---@field noTick? integer[] ids of guards that are to stay on the centre line
---@field hog? hogline.HogRule
---@field ice? table<string, number|string> knobs to change, for this stone

---@class hogline.Choice
---@field name string
---@field label? string on its button
---@field said? string once it is made
---@field stones? hogline.Stone[] that are then in play
---@field hammer? hogline.Team who then has it, at the start of an end

---@class hogline.Question
---@field team hogline.Team that decides
---@field title? string
---@field text? string
---@field choices hogline.Choice[] the first is made for a team that does not say

---@alias hogline.Stones hogline.Stone[]|hogline.Question

---A second result is a sentence about the first.
---@class hogline.Rules
---@field setUpEnd? fun(match: hogline.Match): hogline.Stones, string?
---@field shotOptions? fun(match: hogline.Match): hogline.RuleOptions, string?
---@field afterShot? fun(match: hogline.Match, after: hogline.Stone[], report: hogline.Report): hogline.Stones, string?, string?
---@field scoreEnd? fun(match: hogline.Match): hogline.Points, string?
---@field nextHammer? fun(match: hogline.Match): hogline.Team
---@field isOver? fun(match: hogline.Match): boolean, string?
---@field isOutOfStones? fun(match: hogline.Match): boolean
