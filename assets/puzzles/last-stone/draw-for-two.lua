return {
  format = 3,
  title = "Draw for two",
  description = "One down and lying one. A second stone wins.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { lie = 2 },
  stones = {
    { x = 0.3, y = 1.2, team = "red" },
  },
}
