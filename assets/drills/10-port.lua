return {
  title = "Through the port",
  description = "Get between the guards, and take out their shot rock.",
  endsLeft = 1,
  goal = { remove = { 3 }, keep = { 1, 2 }, lie = 1 },
  stones = {
    { x = -3, y = 0.42, team = "yellow" },
    { x = -3, y = -0.42, team = "yellow" },
    { x = 0, y = 0.05, team = "yellow" },
    { x = 0.9, y = -0.9, team = "red" },
  },
}
