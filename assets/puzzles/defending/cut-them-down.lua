return {
  format = 3,
  title = "Cut them down",
  description = "They could score three and win. Knock either yellow stone out of the rings.",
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
