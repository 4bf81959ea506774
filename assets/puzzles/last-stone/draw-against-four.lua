return {
  format = 3,
  title = "Draw against four",
  description = "They have four in the rings. Finish nearer the middle than all of them.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
  stones = {
    { x = 0.9, y = 0.5, team = "yellow" },
    { x = -0.3, y = 1.2, team = "yellow" },
    { x = 0.2, y = -1.1, team = "yellow" },
    { x = 1.3, y = -0.6, team = "yellow" },
  },
}
