local settings = require("store.settings")

---@type Migration[]
return {
  -- 2 counts a new player's stones. Whoever played before that is no beginner.
  {
    file = function(data)
      data.thrown = settings.SEASONED
      data.hasWon = true
    end,
  },
}
