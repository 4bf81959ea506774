return {
  title = "Blank the end",
  description = "Knock the yellow stone out and roll out too, so that nobody scores.",
  endsLeft = 2,
  goal = { remove = { 1 }, blank = true },
  stones = {
    { x = -0.3, y = -0.9, team = "yellow" },
  },
}
