return {
  format = 3,
  title = "Take the forced one",
  description = "They have three in the rings. Score one yourself, any way you can.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 5,
  score = { red = 4, yellow = 4 },
  goal = { lie = 1 },
  stones = {
    { x = 0.2, y = 0.9, team = "yellow" },
    { x = 0.3, y = -1, team = "yellow" },
    { x = 1.2, y = 0, team = "yellow" },
  },
}
