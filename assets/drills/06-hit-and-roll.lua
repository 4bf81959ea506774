return {
  title = "Hit and roll",
  description = "Knock the yellow stone out, and roll into the ring behind your other stone.",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  goal = { remove = { 1 }, stop = { x = -0.3, y = 0, within = 0.45 } },
  stones = {
    { x = -0.4, y = 0.9, team = "yellow" },
    { x = -2.8, y = 0, team = "red" },
  },
}
