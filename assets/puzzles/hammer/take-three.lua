return {
  format = 3,
  title = "Take three",
  description = "One yellow stone is in your way. Score three.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 6,
  score = { red = 4, yellow = 4 },
  goal = { lie = 3 },
  stones = {
    { x = -0.2, y = 0.2, team = "yellow" },
    { x = 0.5, y = 1.2, team = "red" },
    { x = 0.2, y = -1.3, team = "red" },
  },
}
