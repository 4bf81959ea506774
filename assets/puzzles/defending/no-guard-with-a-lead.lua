return {
  format = 3,
  title = "No guard with a lead",
  description = "Three up: give them nothing to hide behind. Stop in the rings, or go right through.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 16,
  endsLeft = 1,
  score = { red = 7, yellow = 4 },
  goal = { shot = { "draw", "through" } },
}
