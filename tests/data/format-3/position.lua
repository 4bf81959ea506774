return {
  format = 2,
  mode = {
    barSeconds = 3.6,
    broomError = 0.07,
    camera = "fixed",
    ends = 1,
    ice = "hammer",
    iceSpeed = 2,
    opponent = "rival",
    runError = 0.3,
    stonesPerTeam = 2,
    weightControl = "hold",
  },
  level = "league",
  ice = "hammer",
  hammer = "yellow",
  stonesLeft = 2, -- of both teams
  endsLeft = 1, -- this one included
  score = { red = 0, yellow = 0 },
  stones = { -- metres from the tee: x down the sheet, y to the thrower's left
    { x = -2.914309840240497, y = -0.035799250224123717, team = "red" },
    { x = -1.2630489473425548, y = -0.018153271953368369, team = "yellow" },
  },
}
