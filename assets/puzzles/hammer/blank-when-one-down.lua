return {
  format = 3,
  title = "Blank when one down",
  description = "One point is not enough. Leave no stone in the rings, to throw last again.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 2,
  score = { red = 3, yellow = 4 },
  goal = { blank = true },
  stones = {
    { x = 0.4, y = -1.1, team = "yellow" },
  },
}
