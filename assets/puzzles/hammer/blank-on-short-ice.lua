return {
  format = 3,
  title = "Blank the second of three ends",
  description = "The hammer in the last end is worth more than one point now.",
  mode = "hammer",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 2,
  score = { red = 4, yellow = 4 },
  goal = { blank = true },
}
