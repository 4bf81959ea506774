return {
  format = 3,
  title = "Hit with a lead",
  description = "One more stone in the rings would win it for them. Knock theirs out.",
  mode = "hammer",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  score = { red = 5, yellow = 4 },
  goal = { remove = { 1 } },
  stones = {
    { x = 0.2, y = -0.9, team = "yellow" },
  },
}
