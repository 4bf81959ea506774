return {
  format = 3,
  title = "Two to tie",
  description = "You are two down, and two yellows are in your way. Score at least two.",
  mode = "hammer",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 2, yellow = 4 },
  goal = { lie = 2 },
  stones = {
    { x = -0.35, y = 0.15, team = "yellow" },
    { x = 0.2, y = -0.2, team = "yellow" },
    { x = 0.4, y = 1.3, team = "red" },
    { x = -0.3, y = -1.4, team = "red" },
  },
}
