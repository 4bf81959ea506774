local settings = require("store.settings")
local shape = require("base.shape")

---@type Migration[]
return {
  -- 2 counts a new player's stones. Whoever played before that is no beginner.
  {
    file = function(data)
      data.thrown = settings.SEASONED
      data.hasWon = true
    end,
  },
  -- 3 lists the overlays that are on, in place of a switch for each of two, and names the way of throwing.
  {
    file = function(data)
      local names = {}
      if data.coach == nil or shape.switch(data.coach, "coach") then
        table.insert(names, "coach")
      end
      if data.thinking and shape.switch(data.thinking, "thinking") then
        table.insert(names, "thinking")
      end
      data.overlays = data.overlays or names
      data.coach = nil
      data.thinking = nil
      if data.directWeight and shape.switch(data.directWeight, "directWeight") then
        data.delivery = "direct"
      end
      data.directWeight = nil
    end,
  },
}
