return {
  title = "Run back",
  description = "Drive your front stone into the yellow one, to knock it out and score.",
  endsLeft = 1,
  score = { red = 0, yellow = 1 },
  goal = { remove = { 2 }, lie = 1 },
  stones = {
    { x = -2.1, y = 0, team = "red" },
    { x = -0.7, y = 0.02, team = "yellow" },
    { x = 0.6, y = -0.9, team = "red" },
  },
}
