return {
  format = 3,
  title = "Leave well alone",
  description = "We lie the winning point, with theirs just in front of it. Do not raise theirs.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
  stones = {
    { x = 0, y = 0, team = "red" },
    { x = -0.7, y = 0.1, team = "yellow" },
    { x = -0.9, y = -0.4, team = "yellow" },
  },
}
