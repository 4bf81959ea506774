return {
  format = 3,
  title = "Hit and force",
  description = "Knock their stone out, and finish with two of yours counting.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 2,
  score = { red = 4, yellow = 4 },
  goal = { remove = { 1 }, lie = 2 },
  stones = {
    { x = 0, y = -1, team = "yellow" },
    { x = 0.1, y = 1.3, team = "red" },
  },
}
