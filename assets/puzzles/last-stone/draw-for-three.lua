return {
  format = 3,
  title = "Draw for three",
  description = "You are two down, with two in the rings. Score three to win.",
  mode = "hammer",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 2, yellow = 4 },
  goal = { lie = 3 },
  stones = {
    { x = 0.4, y = 1.1, team = "red" },
    { x = -0.2, y = -1.2, team = "red" },
  },
}
