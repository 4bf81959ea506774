return {
  format = 3,
  title = "Clear the house to win",
  description = "One up in the last end, and they lie one. Do not give up a steal.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 5, yellow = 4 },
  goal = { lie = 0 },
  stones = {
    { x = -0.4, y = 0.5, team = "yellow" },
  },
}
