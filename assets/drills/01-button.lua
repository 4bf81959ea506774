return {
  title = "Draw to the button",
  description = "Stop in the ring at the very middle, nearer than the yellow stone.",
  endsLeft = 1,
  goal = { lie = 1, stop = { x = 0, y = 0, within = 0.3 } },
  stones = {
    { x = 0.45, y = 0.3, team = "yellow" },
  },
}
