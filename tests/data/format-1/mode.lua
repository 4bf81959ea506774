return {
  format = 1,
  ice = "sweep",
  ends = 2,
  stonesPerTeam = 5,
  opponent = "club",
  camera = "framing",
  iceSpeed = 3,
  runError = 0.2,
  broomError = 0.05,
}
