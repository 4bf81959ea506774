return {
  format = 3,
  title = "Dead centre",
  description = "Their stone is on the very middle, and the game is tied. Score one to win.",
  mode = "hammer",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
  stones = {
    { x = 0, y = 0, team = "yellow" },
  },
}
