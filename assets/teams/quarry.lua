return {
  format = 1,
  style = "hitters",
  rating = 1360,
  opponent = "rival,hits=1",
  players = {
    { name = "Lead", draw = 70, hit = 72 },
    { name = "Second", draw = 64, hit = 78 },
    { name = "Third", draw = 68, hit = 77 },
    { name = "Skip", draw = 58, hit = 78, usualMiss = "heavy" },
  },
}
