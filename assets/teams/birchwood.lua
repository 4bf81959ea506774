return {
  format = 1,
  style = "drawers",
  rating = 1010,
  opponent = "rival,hits=-1",
  players = {
    { name = "Lead", draw = 66, hit = 50, usualMiss = "light" },
    { name = "Second", draw = 60, hit = 55 },
    { name = "Third", draw = 63, hit = 54, weakerTurn = "in" },
    { name = "Skip", draw = 66, hit = 52 },
  },
}
