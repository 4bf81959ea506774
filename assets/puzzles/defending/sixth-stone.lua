return {
  format = 3,
  title = "The sixth stone",
  description = "The guard rule has ended. Tied in the last end with the hammer, clear the middle.",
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
