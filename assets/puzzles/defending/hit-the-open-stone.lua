return {
  format = 3,
  title = "Hit the open stone",
  description = "You are one up in the last end. Knock their stone out of the rings.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 4,
  endsLeft = 1,
  score = { red = 5, yellow = 4 },
  goal = { remove = { 1 } },
  stones = {
    { x = -0.6, y = 1, team = "yellow" },
  },
}
