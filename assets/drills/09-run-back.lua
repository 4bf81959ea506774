return {
  title = "Run back",
  description = "Their stone is buried. Drive your guard into it.",
  endsLeft = 1,
  score = { red = 0, yellow = 1 },
  goal = { remove = { 2 }, lie = 1 },
  stones = {
    { x = -2.1, y = 0, team = "red" },
    { x = -0.7, y = 0.02, team = "yellow" },
    { x = 0.6, y = -0.9, team = "red" },
  },
}
