return {
  title = "Freeze",
  description = "Stop in the ring, right against the yellow stone, without knocking it out.",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  goal = { lie = 1, keep = { 1 }, stop = { x = 0.1, y = 0.1, within = 0.16 } },
  stones = {
    { x = 0.42, y = 0.1, team = "yellow" },
    { x = 0.3, y = -0.7, team = "yellow" },
  },
}
