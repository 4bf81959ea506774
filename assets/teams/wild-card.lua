return {
  format = 1,
  title = "Wild Card",
  style = "gamblers",
  rating = 1280,
  opponent = "rival,bold=1",
  players = {
    { name = "Lead", draw = 66, hit = 62 },
    { name = "Second", draw = 68, hit = 70, usualMiss = "narrow" },
    { name = "Third", draw = 70, hit = 72 },
    { name = "Skip", draw = 78, hit = 76 },
  },
}
