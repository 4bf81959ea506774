-- The terms that Digital Curling 3 programs expect.
return {
  title = "Digital Curling",
  description = "Eight ends as computer programs play them: five guards protected, and no sweeping.",
  ice = "fcv1",
  ends = 8,
  stonesPerTeam = 8,
  protectedStones = 5,
  strictHog = true, -- a stone short of the hog line is out, even if it hit another
  digitalThrows = true, -- at most 4 m/s, and never swept
  runError = 0.263019, -- 0.0076 m/s in a draw
  broomError = 0.069129, -- 0.0018 radians
  barSeconds = 6.5,
  iceSpeed = 3,
}
