return {
  format = 3,
  title = "Hit and roll out",
  description = "Leave the rings empty: their stone must go, and so must yours.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 2,
  score = { red = 4, yellow = 4 },
  goal = { blank = true },
  stones = {
    { x = -0.5, y = 0.9, team = "yellow" },
  },
}
