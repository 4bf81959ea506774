return {
  format = 3,
  title = "Peel the corner guard",
  description = "Two up: leave them nothing to hide behind. Knock their stone out of play.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 8,
  endsLeft = 1,
  score = { red = 6, yellow = 4 },
  goal = { remove = { 1 } },
  stones = {
    { x = -3.2, y = 1, team = "yellow" },
  },
}
