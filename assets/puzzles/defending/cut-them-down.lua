return {
  format = 3,
  title = "Cut them down",
  description = "Two up, and they lie two, far apart. Take one out, so that they cannot get three.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  score = { red = 6, yellow = 4 },
  goal = { any = { { remove = { 1 } }, { remove = { 2 } } } },
  stones = {
    { x = 0, y = 1.3, team = "yellow" },
    { x = 0, y = -1.3, team = "yellow" },
  },
}
