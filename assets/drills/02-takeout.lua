return {
  title = "Hit and stay",
  description = "Take their stone out, and stay in the house to count.",
  goal = { remove = { 1 }, lie = 1 },
  stones = {
    { x = -0.4, y = 0.7, team = "yellow" },
  },
}
