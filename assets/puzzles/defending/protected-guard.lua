return {
  format = 3,
  title = "A protected guard",
  description = "It is too early in the end to remove their guard. Throw, and leave it in place.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 15,
  endsLeft = 1,
  score = { red = 6, yellow = 4 },
  goal = { keep = { 1 } },
  stones = {
    { x = -3.4, y = 0, team = "yellow" },
  },
}
