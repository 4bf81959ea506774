return {
  format = 3,
  title = "Peel with weight",
  description = "Two up with the hammer in the last end. A peel is thrown firmly, so that both stones leave the sheet.",
  mode = "regulation",
  level = "elite",
  hammer = "red",
  stonesLeft = 9,
  endsLeft = 1,
  score = { red = 5, yellow = 3 },
  goal = { remove = { 1 }, leastSpeed = 2.7 },
  stones = {
    { x = -2.65, y = -0.19, team = "yellow" },
  },
}
