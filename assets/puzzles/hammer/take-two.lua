return {
  format = 3,
  title = "Take two",
  description = "You have one in the rings, and the last stone. Score two.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 2,
  score = { red = 4, yellow = 4 },
  goal = { lie = 2 },
  stones = {
    { x = 0.3, y = 1.2, team = "red" },
  },
}
