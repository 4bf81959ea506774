return {
  title = "Blank the end",
  description = "Take their stone out and roll out too, to keep the hammer.",
  endsLeft = 2,
  goal = { remove = { 1 }, blank = true },
  stones = {
    { x = -0.3, y = -0.9, team = "yellow" },
  },
}
