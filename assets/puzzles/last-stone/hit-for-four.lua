return {
  format = 3,
  title = "Hit for four",
  description = "You are three down. Knock their stone out, and score four to win.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 1, yellow = 4 },
  goal = { remove = { 1 }, lie = 4 },
  stones = {
    { x = 0, y = 0.1, team = "yellow" },
    { x = 0.3, y = 1.1, team = "red" },
    { x = 0.2, y = -1.2, team = "red" },
    { x = -0.9, y = 1.2, team = "red" },
  },
}
