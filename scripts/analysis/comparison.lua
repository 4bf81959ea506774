-- Which shot? Sets calls beside a skip's, and has the champion's process work out what each is worth: first at a
-- glance, and then by playing ends out. players/sandbox/study is the other end, and estimates.lua does the sums.
local advice = require("analysis.advice")
local calls = require("match.calls")
local errors = require("base.errors")
local history = require("match.history")
local names = require("curling.names")
local places = require("curling.places")
local players = require("players")
local position = require("store.position")
local referee = require("match.referee")
local roster = require("players.roster")
local scorer = require("match.scorer")
local state = require("match.state")
local tables = require("base.tables")
local view = require("turn.view")
local yardstick = require("analysis.yardstick")

local comparison = {}

-- Of each call. More would narrow its interval by less than a tenth.
comparison.PLAY_OUTS = 96
-- Stones that are played out for one request, which takes about a tenth of a second.
local STONES_AT_A_TIME = 48
-- Throws that a team's own sweepers are given: to say how often a call is made, and to play ends out from.
local FEW_TRIES, MANY_TRIES = 100, 300

---One of the calls.
---@class Compared
---@field role "skip"|"considered"|"own"|"played"
---@field number integer that no other has had
---@field proposal? Proposal once the skip has made it
---@field reason? string that the skip gave
---@field value? number and its own idea of the call's worth
---@field refusal? string why its words make no shot
---@field glance? Weighed with good sweepers
---@field rehearsal? Advice in which other sweepers are at work
---@field rehearsed? Weighed with those
---@field perfect? Try
---@field after? Match once that has been played, unless it finishes the end
---@field reply? { called: hogline.Shot, perfect: Try }
---@field surprises table<string, number>[] of each play-out

---@class ComparisonOptions
---@field seat Seat from `yardstick.open`
---@field skip? Player whose call comes first, instead of the champion
---@field suggestions? integer kinds of shot to take from that skip, if more than its call
---@field playOuts? integer
---@field hand? "right"|"left" by which turns are named
---@field limits? Limits of a skip or of sweepers

---It is plain data, so that it outlives a reload of this code.
---@class Comparison: ComparisonOptions
---@field position Position
---@field match Match
---@field calls Compared[]
---@field playOuts integer
---@field canJudge boolean the rules score in the usual way, so that chances are known
---@field learnt integer which goes up whenever there is something new to say
---@field sweepers? Player the thrower's, unless they are as good as the champion's
---@field made integer calls so far, with any that have been taken away
---@field step? { name: string, call: Compared, request: table } that is under way
---@field hasBegun? boolean
---@field fault? Problem

---@param player? Player
---@return Player? unless the champion can stand for it
local function ifOwn(player)
  local isChampion = player and player.path == roster.champion().path and not player.knobs
  return player and player.path and not isChampion and player or nil
end

---@param self Comparison
---@param role string
---@param proposal? Proposal
---@return Compared
function comparison.add(self, role, proposal)
  self.made = self.made + 1
  local call = { role = role, number = self.made, proposal = proposal, surprises = {} }
  table.insert(self.calls, call)
  return call
end

---@param board Position whose calls are compared
---@param options ComparisonOptions
---@return Comparison
function comparison.begin(board, options)
  local skip = options.skip or roster.champion()
  local match = roster.seated(referee.prepare(position.match(board)), skip)
  local self = tables.copy(options) --[[@as Comparison]]
  self.position = board
  self.match = match
  self.skip = skip
  self.sweepers = ifOwn(skip.team and skip or board.teams[state.thrower(match)])
  self.canJudge = yardstick.canJudge(match)
  self.playOuts = self.canJudge and (options.playOuts or comparison.PLAY_OUTS) or 0
  self.learnt = 0
  self.calls = {}
  self.made = 0
  comparison.add(self, "skip")
  for _, proposal in ipairs(board.calls) do
    comparison.add(self, "own", proposal)
  end
  return self
end

---@param self Comparison
---@param call Compared
function comparison.remove(self, call)
  for place, each in ipairs(self.calls) do
    if each == call then table.remove(self.calls, place) end
  end
  if call.rehearsal then advice.stop(call.rehearsal) end
  self.learnt = self.learnt + 1
end

---@param self Comparison
---@return integer stones of both teams, after this one
function comparison.toCome(self) return 2 * self.match.stonesPerTeam - self.match.shotNumber end

---@param self Comparison
---@param call Compared
---@param shots hogline.Shot[] the skip's call, and then others
local function takeSuggestions(self, call, shots)
  for i, shot in ipairs(names.distinct(shots, self.suggestions or 1)) do
    local each = i == 1 and call or comparison.add(self, "considered")
    each.proposal = tables.copy(calls.bare(shot), { sweep = shot.sweep }) --[[@as ProposedThrow]]
    each.reason = shot.call
    each.value = shot.value
  end
end

---@param self Comparison
---@param player Player
---@param required? hogline.Shot
---@return Advice
local function rehearse(self, player, required)
  local tries = self.playOuts > 0 and MANY_TRIES or FEW_TRIES
  return advice.begin(
    player,
    self.match,
    { tries = tries, limits = self.limits, required = required }
  )
end

---@param self Comparison
---@param try Try
---@return Match? with the other team to throw
local function matchAfter(self, try)
  if comparison.toCome(self) == 0 then return nil end
  local later =
    referee.foresee(self.match, history.throw(try.shot, try.after, try.report), try.report)
  if later.state == "deciding" then state.moveOn(later, { action = "forfeit" }, {}) end
  return later.state == "throwing" and referee.prepare(later) or nil
end

---Each asks the champion something about a call, and takes its answer.
---@type table<string, { ask: (fun(self: Comparison, call: Compared): table), take: fun(self: Comparison, call: Compared, answer: any) }>
local STEPS = { study = {}, suggest = {}, weigh = {}, reply = {}, rehearsed = {}, playOut = {} }

function STEPS.study.ask(compared)
  local facts = view.facts(compared.match)
  return {
    ask = "study",
    view = facts,
    rules = scorer.share(compared.match),
    goal = compared.position.goal,
  }
end

function STEPS.study.take(compared) compared.hasBegun = true end

function STEPS.suggest.ask(compared)
  return yardstick.suggesting(compared.match, compared.suggestions or 1)
end

function STEPS.suggest.take(compared, call, answer)
  takeSuggestions(compared, call, yardstick.suggested(compared.match, answer))
end

function STEPS.weigh.ask(compared, call)
  return { ask = "weigh", number = call.number, proposal = call.proposal, hand = compared.hand }
end

function STEPS.weigh.take(compared, call, answer)
  call.refusal = answer.refusal
  if call.refusal then return end
  local team = { team = state.thrower(compared.match) }
  call.glance = answer
  call.perfect = advice.try(compared.match, tables.copy(answer.called, team), true)
  call.after = matchAfter(compared, call.perfect)
  local isRehearsed = compared.sweepers and not call.rehearsal and call.role ~= "considered"
  if isRehearsed then call.rehearsal = rehearse(compared, compared.sweepers, answer.plain) end
end

function STEPS.reply.ask(_, call) return yardstick.suggesting(call.after, 1) end

function STEPS.reply.take(_, call, answer)
  local called = yardstick.suggested(call.after, answer)[1]
  local shot = tables.copy(called, { team = state.thrower(call.after) })
  call.reply = { called = called, perfect = advice.try(call.after, shot, true) }
end

function STEPS.rehearsed.ask(_, call)
  local called = tables.copy(call.glance.called, { means = "call" })
  return { ask = "weigh", number = call.number, proposal = called, throws = call.rehearsal.throws }
end

function STEPS.rehearsed.take(_, call, answer) call.rehearsed = answer end

function STEPS.playOut.ask(compared, call)
  local count = math.max(STONES_AT_A_TIME // comparison.toCome(compared), 1)
  local last = math.min(#call.surprises + count, compared.playOuts)
  return { ask = "playOut", number = call.number, first = #call.surprises + 1, last = last }
end

function STEPS.playOut.take(_, call, answer)
  table.move(answer.surprises, 1, #answer.surprises, #call.surprises + 1, call.surprises)
end

---The quickest answers come first, and then the calls are played out in step.
---@param self Comparison
---@return string? name of a step
---@return Compared? that it is about
local function nextStep(self)
  local behind
  if not self.hasBegun then return "study", self.calls[1] end
  for _, call in ipairs(self.calls) do
    if not (call.proposal or ifOwn(self.skip)) then return "suggest", call end
    if call.proposal and not (call.glance or call.refusal) then return "weigh", call end
  end
  for _, call in ipairs(self.calls) do
    local isRehearsing = call.rehearsal and not call.rehearsed
    if call.after and not call.reply and call.role ~= "considered" then return "reply", call end
    if isRehearsing and call.glance and call.rehearsal.done then return "rehearsed", call end
    local isWanted = call.glance and not isRehearsing and #call.surprises < self.playOuts
    if isWanted and (not behind or #call.surprises < #behind.surprises) then behind = call end
  end
  if behind and comparison.toCome(self) > 0 then return "playOut", behind end
end

---@param self Comparison
---@param asked Advice
local function takeSkipsCall(self, asked)
  local shots = { tables.copy(asked.turn.meant, { call = asked.called.call }) }
  for _, shot in ipairs(advice.ranked(asked)) do
    shots[1].value = shots[1].value or shot.value
    if places.holdsBroom(shot.broom) then table.insert(shots, shot) end
  end
  takeSuggestions(self, self.calls[1], shots)
end

---Skips and sweepers other than the champion's think in processes of their own.
---@param self Comparison
---@param wait boolean
---@return boolean isBusy
local function advanceRehearsals(self, wait)
  local first = self.calls[1]
  local isBusy = false
  if ifOwn(self.skip) then first.rehearsal = first.rehearsal or rehearse(self, self.skip) end
  for _, call in ipairs(self.calls) do
    local asked = call.rehearsal
    if asked and not asked.done then
      isBusy = not advice.advance(asked, wait) or isBusy
      players.echo(asked.turn.seat.player.name, advice.takePrinted(asked))
      self.fault = self.fault or asked.fault
      if asked.conceded then
        self.fault = errors.new({ cause = self.skip.name .. " would concede" })
      end
      if asked.called and not call.proposal then takeSkipsCall(self, asked) end
    end
  end
  return isBusy
end

---@param self Comparison
---@param wait boolean for all that there is to know, or until a call is refused
---@return boolean isDone
function comparison.advance(self, wait)
  while true do
    local isBusy = advanceRehearsals(self, wait)
    if self.fault then return true end
    if not self.step then
      local name, call = nextStep(self)
      if not (name and call) then return not isBusy end
      self.step = { name = name, call = call, request = STEPS[name].ask(self, call) }
    end
    local step = assert(self.step)
    local reply = yardstick.fetch(self.seat, step.request, wait)
    if not reply then return false end
    self.step = nil
    self.learnt = self.learnt + 1
    self.fault = reply.fault
    if reply.answer then STEPS[step.name].take(self, step.call, reply.answer) end
    if step.call.refusal then return false end
  end
end

---Waits for all that there is to know, and raises any fault or refusal.
---@param self Comparison
function comparison.finish(self)
  comparison.advance(self, true)
  if self.fault then error(self.fault) end
  for _, call in ipairs(self.calls) do
    if call.refusal then errors.fail('"%s": %s', call.proposal, call.refusal) end
  end
end

---@param self Comparison
function comparison.stop(self)
  for _, call in ipairs(self.calls) do
    if call.rehearsal then advice.stop(call.rehearsal) end
  end
end

return comparison
