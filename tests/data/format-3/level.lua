return {
  format = 1,
  title = "Steady",
  base = "league",
  weightError = 2,
}
