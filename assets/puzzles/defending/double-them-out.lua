return {
  format = 3,
  title = "Double them out",
  description = "They throw last, and have two in the rings. Knock both out with one throw.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  score = { red = 6, yellow = 4 },
  goal = { remove = { 1, 2 } },
  stones = {
    { x = -0.5, y = 0.3, team = "yellow" },
    { x = 0, y = -0.1, team = "yellow" },
  },
}
