return {
  format = 3,
  title = "The sixth stone",
  description = "From the sixth stone on, a guard may be removed. Knock theirs out of play.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 11,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { remove = { 1 } },
  stones = {
    { x = -3, y = 0, team = "yellow" },
  },
}
