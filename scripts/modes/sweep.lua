-- A metre of broom buys the same length anywhere, but costs more curl the earlier it is spent.
return {
  title = "Sweep",
  description = "Eight metres of broom. When you spend them decides the line.",
  ice = "sweep",
  ends = 1,
  stonesPerTeam = 4,
  weightControl = "hold",
  barSeconds = 4.5,
  view = "above",
  camera = "fixed",
  iceSpeed = 2,
  scenarios = {
    { name = "An end" },
    {
      name = "The draw",
      lastStone = "red",
      stones = {
        { x = -3.379, y = 0, team = "yellow" }, -- 1.55 m in front of the house
        { x = 0.57, y = 0.76, team = "yellow" }, -- 0.95 m from the button
      },
    },
  },
}
