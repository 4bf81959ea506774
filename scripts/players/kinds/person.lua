-- A person at this screen. Their turn waits until the screen answers for them.
---@class PersonKind: PlayerKind
local person = { isLocal = true, isPerson = true, NAME = "human" }

function person.named(choice)
  if choice:lower() == person.NAME then return { kind = "person", name = "You" } end
end

return person
