return {
  format = 1,
  style = "club",
  rating = 1010,
  opponent = "club",
  players = {
    { name = "Lead", draw = 54, hit = 48, usualMiss = "heavy" },
    { name = "Second", draw = 58, hit = 56, usualMiss = "narrow" },
    { name = "Third", draw = 62, hit = 58 },
    { name = "Skip", draw = 66, hit = 62 },
  },
}
