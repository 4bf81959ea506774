return {
  title = "Raise",
  description = "Bump your front stone into the ring, nearer the middle than any yellow.",
  endsLeft = 1,
  goal = { lie = 1, stop = { stone = 1, x = 0, y = 0, within = 0.6 } },
  stones = {
    { x = -2.3, y = 0, team = "red" },
    { x = -2.6, y = 0.55, team = "yellow" },
    { x = -2.6, y = -0.55, team = "yellow" },
    { x = 0.6, y = 0.55, team = "yellow" },
  },
}
