return {
  format = 3,
  title = "Draw to win",
  description = "The game is tied, and this is the last stone. Stop anywhere in the rings.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
}
