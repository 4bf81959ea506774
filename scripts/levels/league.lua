-- A good night at the club.
return {
  title = "League",
  description = "Throws miss as people’s do, and sweepers have to judge the stone.",
  weightError = 2.8, -- times the mode's runError, for an ordinary throw
  lineError = 1.8, -- times its broomError
  badShare = 0.2, -- of throws, which miss by
  badScale = 2.6, -- this many times as much
  timedThrowsMissLine = true,
  weightDoubt = 1.2, -- metres by which sweepers misjudge a stone's run, at its release
  lineDoubt = 0.15, -- and its line
  drawForHammer = true,
}
