---@meta hogline.core
-- The types and functions that come from C, for editors and the type check. Never loaded.
-- Units are metres, seconds and radians. docs/api.md explains how they fit together.

---@alias hogline.Team "red"|"yellow"
---@alias hogline.Unit "seconds"|"metres"
---@alias hogline.HogRule "standard"|"strict"
---@alias hogline.Removal "side"|"back"|"hog"|"foul"
---@alias hogline.Preset "hammer"|"drawweight"|"sweep"|"fcv1"|"worlds"

---The origin is the tee. x runs down the sheet, and y to the thrower's left.
---@class hogline.Point
---@field x number
---@field y number

---@class hogline.Stone: hogline.Point
---@field team hogline.Team
---@field id? integer its index in the list, if left out

---@class hogline.SlidingStone: hogline.Stone
---@field id integer
---@field vx number
---@field vy number
---@field speed number
---@field spin number anticlockwise from above
---@field rotation number the handle's angle
---@field moving boolean
---@field travelled number during this shot
---@field sweepLeft number of the shot's budget, in the ice's sweepUnit
---@field swept boolean the brooms are down
---@field touched boolean it has hit or been hit during this shot
---@field turnLeft number how much further its heading may turn
---@field release? hogline.Slip to sweepers who must judge it: the speed and broom that it seems to have had
---@field doubt? hogline.Slip one standard deviation of their error in those

---Pairs of { from, to }, in seconds since release unless `unit` is "metres".
---@alias hogline.Windows { [integer]: number[], unit?: hogline.Unit }

---The sweepers work from release, for as long as either of these asks.
---@class hogline.Policy
---@field run? number metres that the stone should slide, at least
---@field through? hogline.Point it should not curl inside this

---@alias hogline.SweepPlan hogline.Windows|hogline.Policy|fun(stone: hogline.SlidingStone, t: number): any

---@class hogline.Shot
---@field speed number 0 to 10
---@field broom number the y aimed at on the tee line, -10 to 10
---@field turn integer 1 curls left, -1 right, and 0 runs straight
---@field team? hogline.Team the game fills it in for an opponent
---@field id? integer
---@field sweep? hogline.SweepPlan
---@field call? string an opponent's reason, shown to the player
---@field value? number what an opponent thinks the shot is worth
---@field considered? hogline.Shot[] the other shots it weighed, each with a `value`

---@class hogline.ShotOptions
---@field ice? hogline.Ice the hammer preset, if left out
---@field lines? boolean false for no side, back or hog line
---@field hog? hogline.HogRule "strict" if touching a stone does not save a short one
---@field protect? integer[] ids; if one leaves play, the sheet is restored and the shooter dropped
---@field noTick? integer[] ids of centre guards; the same, if one is moved off the centre line
---@field path? number simulateShot only: seconds between samples of the thrown stone
---@field threads? integer for many shots
---@field judge? hogline.Judge for many shots

---An error of execution, which is added to a shot.
---@class hogline.Slip
---@field speed number
---@field broom number

---@class hogline.OddsOptions: hogline.ShotOptions
---@field slips? hogline.Slip[] to throw each shot with, instead of the three below
---@field error? hogline.Slip one standard deviation of each
---@field samples? integer throws of each shot; 100, if left out
---@field seed? integer

---@class hogline.Event: hogline.Point
---@field type "hit"|"removed"
---@field time number
---@field id integer the stone that struck, or was removed
---@field other? integer the stone that was struck
---@field force? number a hit's closing speed
---@field reason? hogline.Removal

---@class hogline.Sample: hogline.Point
---@field time number
---@field speed number
---@field travelled number

---@class hogline.Report
---@field id integer of the thrown stone
---@field stop hogline.Point where it stopped or left play
---@field travelled number
---@field curl number left of the aimed line, at the stop
---@field swept number the budget used
---@field sweep hogline.Windows when it was swept; throwing with these repeats the shot exactly
---@field hogged boolean
---@field foul boolean
---@field time number until everything is at rest
---@field events hogline.Event[]
---@field path hogline.Sample[] if asked for

---How much is uncertain. See docs/mods.md.
---@class hogline.Level
---@field name string
---@field badShare number of throws, which miss by
---@field badScale number times as much as the rest
---@field badLine number and in line, by so many times that
---@field peelWeight number a peel misses its weight by so many times as much as a draw
---@field peelLine number and its line
---@field weightDoubt number metres by which sweepers misjudge a stone's run, at its release
---@field lineDoubt number and its line

---How far bad throws lie to one side, as a share of their deviation. They scatter by so much less.
---@alias hogline.Leaning { speed?: number, broom?: number }

---@class hogline.Thrower
---@field name? string this and the next four are as in a team's file, if there is one
---@field draw? number shooting percentage
---@field hit? number
---@field weakerTurn? integer 1 or -1
---@field usualMiss? "heavy"|"light"|"wide"|"narrow" the way that their bad throws go
---@field drawError hogline.Slip one standard deviation
---@field hitError hogline.Slip the same for a hit, before its weight adds to it

---What an opponent is told.
---@class hogline.View
---@field stones hogline.Stone[]
---@field team hogline.Team ours
---@field ice hogline.Ice
---@field hammer hogline.Team
---@field score table<hogline.Team, integer>
---@field endNumber integer
---@field ends integer not counting extra ones
---@field shotNumber integer in this end, from 1, counting both teams
---@field stonesLeft integer ours, this one included
---@field stonesPerTeam integer in this end
---@field lineups table<hogline.Team, hogline.Thrower[]> each team's players, in order
---@field throwers table<hogline.Team, hogline.Thrower[]> of each of a team's stones in an end
---@field thrower hogline.Thrower of this stone
---@field error hogline.Slip one standard deviation of that thrower's draw
---@field errorOf fun(shot: { speed: number, turn?: integer }, thrower?: hogline.Thrower): hogline.Slip, hogline.Leaning and of any shot
---@field topSpeed number at which any faster call is thrown
---@field options hogline.ShotOptions for simulateShot, so that it applies this stone's rules
---@field noTick integer[] ids of guards that this stone may not move off the centre line
---@field level hogline.Level
---@field knobs table<string, number> the opponent's own
---@field isLastStoneDraw? boolean in `sweep`: this stone is only to stop near the tee
---@field rules? string their name
---@field scoreEnd fun(stones: hogline.Stone[]): table<hogline.Team, integer> by those, if this end finished so
---@field blankLosesHammer? boolean
---@field question? hogline.Question in `chooseOption`: what the rules ask
---@field shot? hogline.Shot in `sweep`: the shot as we called it

---@class hogline.Weights
---@field guard number
---@field draw number
---@field hack number
---@field normal number
---@field peel number

---See docs/ice.md for each one's meaning and range.
---@class hogline.Knobs
---@field length number
---@field friction number
---@field frictionBase number
---@field frictionFloor number
---@field frictionExp number
---@field curl number
---@field curlFloor number
---@field curlExp number
---@field curlMaxTurn number
---@field sweepFriction number
---@field sweepCurl number
---@field sweepBudget number
---@field sweepUnit hogline.Unit
---@field restitution number
---@field contactFriction number
---@field spinRetention number
---@field releaseSpin number
---@field spinDecay number

---@class hogline.Ice: hogline.Knobs
local Ice = {}

---@return hogline.Knobs
function Ice:knobs() end

---The speed whose unswept run is this distance.
---@param distance number
---@return number speed
function Ice:weightFor(distance) end

---How far an unswept stone runs, along its path.
---@param speed number
---@return number distance
function Ice:runOut(speed) end

---@class hogline.Network

---A row has a number for each of the layer's units. With one unit it may stand bare.
---@class hogline.Layer
---@field weights table<string|integer, number|number[]> rows: in the first layer by feature, and listed for a judge's `inputs`; in the others, by unit of the layer before
---@field bias? number|number[]

---With `payoffs`, the network's outputs are the logarithms of their chances.
---@alias hogline.Judge hogline.Network|{ network: hogline.Network, inputs?: number[], payoffs?: number[] }

---Each of `speed`, `broom` and `turn` is one for all the shots, or a list with one for each.
---@class hogline.ShotLists
---@field team hogline.Team
---@field speed number|number[]
---@field broom number|number[]
---@field turn integer|integer[]
---@field sweep? hogline.SweepPlan windows or a policy, for them all
---@field sweeps? (hogline.SweepPlan|false)[] or one for each

---Shots that have been checked, and are ready for any number of batches.
---@class hogline.Pack
---@operator len: integer

---@class hogline.Results
---@operator len: integer
local Results = {}

---The count after one shot: positive for the team that threw it.
---@param index integer
---@return integer
function Results:score(index) end

---@param index integer
---@return number value to the team that threw, by the options' judge
function Results:value(index) end

---@return number[] values of all the shots
function Results:values() end

---@param index integer
---@return boolean foul under `protect` or `noTick`
function Results:foul(index) end

---@param index integer
---@return hogline.Stone[]
function Results:stones(index) end

---@class hogline.Odds
---@operator len: integer
local Odds = {}

---@param index integer
---@return number score on average, positive for the team that threw
function Odds:mean(index) end

---@param index integer
---@return number value on average, by the options' judge
function Odds:value(index) end

---@return number[] values of all the shots
function Odds:values() end

---@param index integer
---@return table<integer, number> shares of the throws, by each score that came up
function Odds:chances(index) end

---@class hogline.Sheet
local Sheet = {}

---Adds a stone at rest or, with vx and vy, a moving one. On a settled sheet a moving stone begins
---a shot, and is its shooter.
---@param stone hogline.Stone|hogline.SlidingStone
---@return integer id
function Sheet:add(stone) end

---@param id integer
function Sheet:remove(id) end

---@param shot hogline.Shot
---@param options? { protect?: integer[] }
---@return integer id
function Sheet:deliver(shot, options) end

---@param dt number
---@return hogline.Event[] events that happened in that time
function Sheet:step(dt) end

---Holds until called off, or until the shot ends. Every swept stone draws on the one budget.
---@param sweeping boolean
---@param id? integer the shooter, if left out
function Sheet:setSweeping(sweeping, id) end

---@return boolean
function Sheet:settled() end

---@return number seconds since the shot began
function Sheet:time() end

---@return hogline.SlidingStone[]
function Sheet:stones() end

---@return hogline.SlidingStone? stone nil once it has left play
function Sheet:shooter() end

---@return hogline.Sheet
function Sheet:clone() end

---Plays a copy to the end, with the brooms up unless `sweep` says otherwise.
---@param options? { sweep?: hogline.SweepPlan, path?: number }
---@return hogline.Stone[] after
---@return hogline.Report report whose events and path begin now
function Sheet:forecast(options) end

---@class hogline.Dimensions
---@field stoneRadius number
---@field houseRadius number
---@field eightFootRadius number
---@field fourFootRadius number
---@field buttonRadius number
---@field hogLine number x
---@field backLine number x
---@field sideLine number y, on either side
---@field topSpeed number
---@field widestBroom number
---@field maxStones integer

---@class hogline.Engine
---@field SHEET hogline.Dimensions
local engine = {}

---@param base? hogline.Preset|string|hogline.Ice|table hammer, if left out
---@param overrides? table knobs to change
---@return hogline.Ice
function engine.ice(base, overrides) end

---Plays one shot to rest. The arguments are not changed.
---@param stones hogline.Stone[]
---@param shot hogline.Shot
---@param options? hogline.ShotOptions
---@return hogline.Stone[] after
---@return hogline.Report report
function engine.simulateShot(stones, shot, options) end

---@param shots hogline.ShotLists
---@return hogline.Pack
function engine.packShots(shots) end

---Plays each shot from the same position.
---@param stones hogline.Stone[]
---@param shots hogline.Pack|hogline.Shot[] swept by windows or a policy
---@param options? hogline.ShotOptions
---@return hogline.Results
function engine.simulateMany(stones, shots, options) end

---Throws each shot many times with normal error. Every shot meets the same errors.
---@param stones hogline.Stone[]
---@param shots hogline.Pack|hogline.Shot[] swept by windows or a policy
---@param options hogline.OddsOptions
---@return hogline.Odds
function engine.simulateOdds(stones, shots, options) end

---What a network can see of a house. engine/physics/judge/feature_list.h defines each.
---@param stones hogline.Stone[]
---@param team hogline.Team "our" side
---@param ice? hogline.Ice
---@return table<string, number>
function engine.features(stones, team, ice) end

---@param layers hogline.Layer[]
---@return hogline.Network
function engine.network(layers) end

---What a position is worth to a team, as a batch would have it.
---@param stones hogline.Stone[]
---@param team hogline.Team
---@param judge hogline.Judge
---@param ice? hogline.Ice
---@return number value
---@return number[]? chances of each payoff, if there are any
function engine.judge(stones, team, judge, ice) end

---The shot that stops on a point of an empty sheet or, given a speed, passes through it.
---@param target hogline.Point
---@param options { turn: integer, ice?: hogline.Ice, speed?: number, team?: hogline.Team, sweep?: hogline.Windows, lines?: boolean }
---@return hogline.Shot? shot
---@return string? reason why there is none
function engine.aim(target, options) end

---@param options? { ice?: hogline.Ice, stones?: hogline.Stone[], lines?: boolean, hog?: hogline.HogRule }
---@return hogline.Sheet
function engine.createSheet(options) end

---@param stones hogline.Stone[]
---@return hogline.Team? team nil for a blank
---@return integer points
function engine.scoreEnd(stones) end

---The stones in the house, closest first.
---@param stones hogline.Stone[]
---@return hogline.Stone[]
function engine.shotOrder(stones) end

---@param stone hogline.Point
---@return boolean
function engine.inHouse(stone) end

---@param stone hogline.Point
---@return number
function engine.distanceFromTee(stone) end

---Private to the module.
---@class hogline.Core
---@field version string
---@field knobRanges { name: string, min: number, max: number }[]
---@field bind fun(presets: table, defaultIce?: hogline.Ice): hogline.Engine
---@field checkOptions fun(options: any, names: string[])
---@field describeUnknown fun(key: any, names: string[]): string the key, and which of the names may have been meant
local core = {}

return core
