return {
  format = 3,
  title = "Pass up the point",
  description = "Throwing last in the final end is worth more than a point. Leave the rings empty.",
  mode = "hammer",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 2,
  score = { red = 4, yellow = 4 },
  goal = { blank = true },
}
