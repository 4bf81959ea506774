return {
  format = 3,
  title = "Hit with a lead",
  description = "The same with our last stone, or they draw for two and the game.",
  mode = "hammer",
  hammer = "yellow",
  stonesLeft = 2,
  endsLeft = 1,
  score = { red = 5, yellow = 4 },
  goal = { remove = { 1 } },
  stones = {
    { x = 0.2, y = -0.9, team = "yellow" },
  },
}
