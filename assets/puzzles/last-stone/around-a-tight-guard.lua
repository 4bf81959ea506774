return {
  format = 3,
  title = "Around a tight guard",
  description = "This ice curls more, and the guard is closer. Finish nearest the middle to win.",
  mode = "hammer",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
  stones = {
    { x = -2.6, y = 0, team = "yellow" },
    { x = 0.9, y = 0.1, team = "yellow" },
  },
}
