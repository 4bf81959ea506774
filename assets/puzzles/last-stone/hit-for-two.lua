return {
  format = 3,
  title = "Hit for two",
  description = "You are one down. Knock their stone out, and score two to win.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { remove = { 1 }, lie = 2 },
  stones = {
    { x = -0.3, y = 0.4, team = "yellow" },
    { x = 0.7, y = -1.2, team = "red" },
  },
}
