-- A team. Save this file during a game, and its next stone is thrown by the new line-up.
return {
  format = 1,
  -- Who calls the shots: "human", or any opponent, with knobs if you like, as in "rival,hits=0.5".
  opponent = "champion",
  -- One to four players, who share the stones in order. `draw` and `hit` are shooting percentages:
  -- the best in the world make about 85, and a good club player 70.
  players = {
    { name = "Lead", draw = 78, hit = 66 },
    { name = "Second", draw = 70, hit = 78, weakerTurn = "out" }, -- or "in"
    { name = "Third", draw = 75, hit = 75, usualMiss = "narrow" }, -- or "wide", "heavy" or "light"
    { name = "Skip", draw = 80, hit = 76 },
  },
}
