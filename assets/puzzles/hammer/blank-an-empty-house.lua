return {
  format = 3,
  title = "Blank an empty house",
  description = "Leave the rings empty. If nobody scores, you throw last in the next end too.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 2,
  score = { red = 4, yellow = 4 },
  goal = { blank = true },
}
