return {
  format = 3,
  title = "Peel the guard",
  description = "Tied in the last end with the hammer. Keep the middle open.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 9,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { remove = { 1 } },
  stones = {
    { x = -3.4, y = 0, team = "yellow" },
  },
}
