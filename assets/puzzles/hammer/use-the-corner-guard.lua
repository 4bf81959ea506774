return {
  format = 3,
  title = "Use the corner guard",
  description = "Hide a stone in the rings, in the marked place behind your guard.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 3,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { lie = 1, stop = { x = -0.3, y = 1, within = 1.3, across = 0.45 } },
  stones = {
    { x = -2.9, y = 1, team = "red" },
  },
}
