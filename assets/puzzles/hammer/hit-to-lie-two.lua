return {
  format = 3,
  title = "Hit to lie two",
  description = "We need two. Replace their stone with ours.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 3,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { remove = { 1 }, lie = 2 },
  stones = {
    { x = 0, y = -1.1, team = "yellow" },
    { x = 0.1, y = 1.3, team = "red" },
  },
}
