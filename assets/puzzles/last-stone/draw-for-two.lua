return {
  format = 3,
  title = "Draw for two",
  description = "You are one down, with one in the rings. Score two to win.",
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
