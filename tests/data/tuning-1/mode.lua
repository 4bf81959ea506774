return { stonesPerTeam = 1, ends = 1 }
