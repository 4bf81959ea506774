return {
  format = 3,
  title = "Hit to lie two",
  description = "Hit their stone back or out, and finish with two of yours counting.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 3,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { lie = 2, shot = { "takeout", "hitAndRoll", "tap" } },
  stones = {
    { x = 0, y = -1.1, team = "yellow" },
    { x = 0.1, y = 1.3, team = "red" },
  },
}
