return {
  format = 3,
  title = "The double for the game",
  description = "You are one down, and two yellows are in your way. Score two to win.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { lie = 2 },
  stones = {
    { x = -0.35, y = 0.15, team = "yellow" },
    { x = 0.2, y = -0.2, team = "yellow" },
    { x = 0.4, y = 1.3, team = "red" },
    { x = -0.3, y = -1.4, team = "red" },
  },
}
