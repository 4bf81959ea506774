return {
  format = 3,
  title = "Take the open side",
  description = "Guards block one side. Finish nearer the middle than their stone to win.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
  stones = {
    { x = -3.2, y = 0.45, team = "yellow" },
    { x = -3.6, y = 0.8, team = "yellow" },
    { x = -2.6, y = 1.1, team = "yellow" },
    { x = 0.8, y = 0.3, team = "yellow" },
  },
}
