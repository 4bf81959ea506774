-- A person as a player. Their turn waits until a screen finishes it.
---@class Person: PlayerKind
local person = {}

function person.seat(player) return { player = player } end
function person.check() end
function person.begin() return { done = false, byHand = true, seconds = 0 } end
function person.advance(_, turn) return turn.done end
function person.takePrinted() return {} end
function person.files() return {} end
function person.knobs() return {} end
function person.reload() end
function person.finishReload() end
function person.leave() end

return person
