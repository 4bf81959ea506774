return {
  format = 3,
  title = "Hit the open stone",
  description = "One up in the last end. Their stone in the house must go.",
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
