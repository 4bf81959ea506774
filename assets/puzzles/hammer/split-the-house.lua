return {
  format = 3,
  title = "Split the house",
  description = "Stop in the marked ring, far from your other stone, so that both count.",
  mode = "regulation",
  hammer = "red",
  stonesLeft = 3,
  endsLeft = 1,
  score = { red = 3, yellow = 4 },
  goal = { lie = 2, stop = { x = 0, y = -1.2, within = 1.3 } },
  stones = {
    { x = 0, y = 1.2, team = "red" },
  },
}
