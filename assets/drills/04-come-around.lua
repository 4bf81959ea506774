return {
  title = "Come around",
  description = "Curl past the stone in front, and stop in the ring behind it.",
  endsLeft = 1,
  goal = { lie = 1, stop = { x = 0, y = 0, within = 0.35 } },
  stones = {
    { x = -3.4, y = 0, team = "yellow" },
    { x = 0.5, y = -0.6, team = "yellow" },
  },
}
