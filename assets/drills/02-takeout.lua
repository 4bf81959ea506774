return {
  title = "Hit and stay",
  description = "Knock the yellow stone out, and stay in the rings so that two of yours count.",
  endsLeft = 1,
  score = { red = 0, yellow = 1 },
  goal = { remove = { 1 }, lie = 2 },
  stones = {
    { x = -0.4, y = 0.7, team = "yellow" },
    { x = 0.7, y = -1.3, team = "red" },
  },
}
