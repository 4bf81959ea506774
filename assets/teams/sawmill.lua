return {
  format = 1,
  style = "hitters",
  rating = 1200,
  opponent = "rival,hits=1",
  players = {
    { name = "Lead", draw = 58, hit = 60 },
    { name = "Second", draw = 52, hit = 66, usualMiss = "wide" },
    { name = "Third", draw = 55, hit = 64 },
    { name = "Skip", draw = 56, hit = 62, usualMiss = "heavy" },
  },
}
