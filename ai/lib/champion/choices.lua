-- Answering the rules' questions: whether a tick stands, and where the stones are placed in doubles.
local choices = {}

---@param choice hogline.Choice
---@return boolean
local function isPowerPlay(choice) return choice.name:find("^powerPlay") ~= nil end

---When behind late or by a lot, or in the last end.
---@param view hogline.View
---@return boolean
local function wantsPowerPlay(view)
  local lead = 2 * view.score[view.team] - view.score.red - view.score.yellow
  local endsToCome = view.ends - view.endNumber
  if endsToCome == 0 then return lead <= 0 end
  return lead <= (endsToCome <= 2 and -1 or -3)
end

---A power play is kept until its time has come, since a worth sees only this end.
---@param view hogline.View
---@param question hogline.Question
---@param worthOf fun(choice: hogline.Choice): number
---@return hogline.Choice the first of those worth most
function choices.best(view, question, worthOf)
  local best = question.choices[1]
  local most = -math.huge
  for _, choice in ipairs(question.choices) do
    if isPowerPlay(choice) and wantsPowerPlay(view) then return choice end
    local worth = isPowerPlay(choice) and -math.huge or worthOf(choice)
    if worth > most then
      best = choice
      most = worth
    end
  end
  return best
end

return choices
