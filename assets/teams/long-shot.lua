return {
  format = 1,
  title = "Long Shot",
  style = "gamblers",
  rating = 1170,
  opponent = "rival,bold=1",
  players = {
    { name = "Lead", draw = 62, hit = 56 },
    { name = "Second", draw = 62, hit = 64 },
    { name = "Third", draw = 66, hit = 64, usualMiss = "wide" },
    { name = "Skip", draw = 68, hit = 66 },
  },
}
