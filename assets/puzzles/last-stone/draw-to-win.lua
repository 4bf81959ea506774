return {
  format = 3,
  title = "Draw to win",
  description = "Tied in the last end, with the house empty. Any stone in the rings wins.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
}
