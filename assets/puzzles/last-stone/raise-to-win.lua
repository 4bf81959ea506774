return {
  format = 3,
  title = "Raise to win",
  description = "Both ways round are blocked. Get a red stone nearest the middle to win.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
  stones = {
    { x = -1.2, y = 0, team = "red" },
    { x = 0.25, y = 0.3, team = "yellow" },
    { x = -2.9, y = 0.62, team = "yellow" },
    { x = -2.9, y = -0.62, team = "yellow" },
    { x = -1.3, y = 0.45, team = "yellow" },
    { x = -1.3, y = -0.45, team = "yellow" },
  },
}
