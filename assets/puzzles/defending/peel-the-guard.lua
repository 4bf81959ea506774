return {
  format = 3,
  title = "Peel the guard",
  description = "Keep the middle open for your last stone. Knock their stone out of play.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 9,
  endsLeft = 1,
  score = { red = 4, yellow = 4 },
  goal = { remove = { 1 } },
  stones = {
    { x = -3.4, y = 0, team = "yellow" },
  },
}
