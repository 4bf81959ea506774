return {
  format = 3,
  title = "No guard with a lead",
  description = "Three up in the last end. Throw the first stone into the house, or through it.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 16,
  endsLeft = 1,
  score = { red = 7, yellow = 4 },
  goal = { shot = { "draw", "through" } },
}
