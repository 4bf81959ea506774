return {
  title = "Guard your stone",
  description = "Stop in the marked ring, short of the house, to shield your stone.",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  goal = { lie = 1, stop = { x = -2.8, y = 0, within = 0.35 } },
  stones = {
    { x = 0, y = 0, team = "red" },
    { x = 0.7, y = 0.9, team = "yellow" },
  },
}
