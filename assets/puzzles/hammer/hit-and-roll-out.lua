return {
  format = 3,
  title = "Hit and roll out",
  description = "Their lone stone is in the wing. Remove it and lose the shooter, to blank.",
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
