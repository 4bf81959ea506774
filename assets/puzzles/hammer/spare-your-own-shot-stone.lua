return {
  format = 3,
  title = "Spare your own",
  description = "Your stone is nearest the middle. Whatever you throw, keep it counting.",
  mode = "regulation",
  level = "elite",
  hammer = "red",
  stonesLeft = 13,
  endsLeft = 1,
  score = { red = 3, yellow = 3 },
  goal = { keep = { 2 }, lie = 1 },
  stones = {
    { x = -5.11, y = -0.11, team = "yellow" },
    { x = -0.47, y = 0.48, team = "red" },
    { x = -2.16, y = 0, team = "yellow" },
  },
}
