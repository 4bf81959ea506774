return {
  format = 3,
  title = "Blank an empty house",
  description = "Tied, with one end after this. Throw it through, and keep the hammer.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 2,
  score = { red = 4, yellow = 4 },
  goal = { blank = true },
}
