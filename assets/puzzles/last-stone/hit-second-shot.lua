return {
  format = 3,
  title = "Hit for three",
  description = "You are two down. Knock their stone out, and score three to win.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 2, yellow = 4 },
  goal = { remove = { 2 }, lie = 3 },
  stones = {
    { x = 0, y = -0.3, team = "red" },
    { x = -0.3, y = 0.75, team = "yellow" },
    { x = 0.5, y = -1.3, team = "red" },
  },
}
