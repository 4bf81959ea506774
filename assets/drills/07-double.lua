return {
  title = "Double takeout",
  description = "Knock both yellow stones out of the rings with one throw.",
  endsLeft = 1,
  score = { red = 0, yellow = 1 },
  goal = { remove = { 1, 2 } },
  stones = {
    { x = -0.5, y = 0.3, team = "yellow" },
    { x = -0.1, y = -0.25, team = "yellow" },
    { x = 1.2, y = 1.4, team = "red" },
  },
}
