return {
  format = 3,
  title = "Hold your lead",
  description = "You are one up, and their stone would tie it. Do not let them score.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 5, yellow = 4 },
  goal = { lie = 0 },
  stones = {
    { x = -0.4, y = 0.5, team = "yellow" },
  },
}
