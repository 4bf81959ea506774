-- The bundled game: three quick ends on short, swingy ice.
return {
  ice = "hammer",
  ends = 3,
  stonesPerTeam = 4,
  opponent = "rival",
  camera = "fixed",
  iceSpeed = 2, -- seconds on the ice to each real one
  -- One standard deviation, in metres, for an opponent or a player who sets the weight directly.
  runError = 0.3,
  broomError = 0.07,
}
