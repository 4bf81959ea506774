return {
  format = 1,
  style = "drawers",
  rating = 1290,
  opponent = "rival,hits=-1",
  players = {
    { name = "Lead", draw = 78, hit = 60 },
    { name = "Second", draw = 73, hit = 68 },
    { name = "Third", draw = 75, hit = 66 },
    { name = "Skip", draw = 78, hit = 58, weakerTurn = "out" },
  },
}
