return {
  title = "Freeze",
  description = "Stop right against their stone, where yours cannot be hit out alone.",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  goal = { lie = 1, stop = { x = 0.1, y = 0.1, within = 0.16 } },
  stones = {
    { x = 0.42, y = 0.1, team = "yellow" },
    { x = 0.3, y = -0.7, team = "yellow" },
  },
}
