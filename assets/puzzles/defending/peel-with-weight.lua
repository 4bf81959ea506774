return {
  format = 3,
  title = "Peel with weight",
  description = "Throw hard, and knock their stone out of play. A gentle hit will not do.",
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
