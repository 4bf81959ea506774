-- The bundled game. Other modes take from this one whatever they leave out.
return {
  title = "Hammer",
  description = "Three quick ends on short, swingy ice.",
  ice = "hammer",
  ends = 3,
  stonesPerTeam = 4,
  opponent = "rival",
  weightControl = "stroke", -- and for the keys, a bar that fills while one is held
  barSeconds = 3.6, -- for the marker to cross the weight bar
  camera = "fixed",
  iceSpeed = 2, -- seconds on the ice to each real one
  -- One standard deviation, in metres, for an opponent or a player who sets the weight directly.
  runError = 0.3,
  broomError = 0.07,
}
