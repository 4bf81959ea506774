return {
  format = 3,
  title = "Around the centre guard",
  description = "Their stone is hidden behind a guard. Finish nearer the middle to win.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
  stones = {
    { x = -3.6, y = 0, team = "yellow" },
    { x = 0.9, y = 0.1, team = "yellow" },
  },
}
