return {
  format = 3,
  title = "Remove the second shot",
  description = "Two down. We have shot, but their stone keeps our third from counting.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 1,
  endsLeft = 1,
  score = { red = 2, yellow = 4 },
  goal = { remove = { 2 }, lie = 3 },
  stones = {
    { x = 0, y = -0.3, team = "red" },
    { x = -0.3, y = 0.75, team = "yellow" },
    { x = 0.5, y = -1.3, team = "red" },
  },
}
