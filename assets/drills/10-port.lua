return {
  title = "Through the port",
  description = "Go between the two stones in front, knock out the yellow behind, and score.",
  endsLeft = 1,
  goal = { remove = { 3 }, keep = { 1, 2 }, lie = 1 },
  stones = {
    { x = -3, y = 0.42, team = "yellow" },
    { x = -3, y = -0.42, team = "yellow" },
    { x = 0, y = 0.05, team = "yellow" },
    { x = 0.9, y = -0.9, team = "red" },
  },
}
