return {
  format = 3,
  title = "The fifth stone",
  description = "Their guard is safe from the first five stones. Throw, and leave it in play.",
  mode = "regulation",
  hammer = "yellow",
  stonesLeft = 12,
  endsLeft = 1,
  score = { red = 7, yellow = 4 },
  goal = { keep = { 1 } },
  stones = {
    { x = -3.2, y = 1, team = "yellow" },
  },
}
