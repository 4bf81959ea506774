return {
  format = 3,
  title = "Leave well alone",
  description = "Your stone wins the game as it lies. Throw the last one without spoiling that.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
  stones = {
    { x = 0, y = 0, team = "red" },
    { x = -0.7, y = 0.1, team = "yellow" },
    { x = -0.9, y = -0.4, team = "yellow" },
  },
}
