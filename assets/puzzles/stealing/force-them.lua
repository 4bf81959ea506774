return {
  format = 3,
  title = "Force them to one",
  description = "Finish with two of yours counting, so that they cannot leave the rings empty.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 2,
  score = { red = 4, yellow = 4 },
  goal = { lie = 2 },
  stones = {
    { x = 0, y = 1.2, team = "red" },
  },
}
