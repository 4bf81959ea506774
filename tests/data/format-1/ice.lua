-- Play on this ice with: hogline --ice sample
-- Save this file during a game, and the ice changes from the next stone.
return {
  format = 1,
  friction = 0.0197098955,    -- How hard the ice slows a stone. Less is keener ice. (0.005 to 0.5)
  curl = 0.01,                -- How hard a turning stone is pulled sideways. (0 to 0.1)
  curlExp = -0.2,             -- More saves the curl for the last few metres. (-1 to 3)
  sweepFriction = 0.93,       -- Friction left under the brooms. Less carries further. (0.5 to 1)
  sweepCurl = 0.6,            -- Curl left under the brooms. Less holds it straighter. (0 to 1)
  sweepBudget = 20,           -- How much sweeping each stone gets. (0 to 60)
  restitution = 1,            -- The share of closing speed that a hit gives back. (0.3 to 1)
  sweepUnit = "metres",       -- Whether sweeping is paid for by time or distance. (seconds or metres)
  length = 38.405,            -- From the release to the tee. (10 to 45)
  curlMaxTurn = 3,            -- A stone runs straight once it has turned this far. (0 to 3)
  curlFloor = 0,              -- More softens the hook as a stone dies. (0 to 1)
  frictionExp = 1,            -- Above 0 a slow stone grabs; below 0 it glides. (-1 to 1)
  frictionBase = 3.11608329,  -- The part of friction that ignores speed. (0 to 5)
  frictionFloor = 0.06385782, -- More softens the grab as a stone dies. (0 to 1)
  contactFriction = 0.2,      -- How much stones rub, and pass on spin, in a hit. (0 to 0.5)
  spinRetention = 1,          -- Spin that survives a hit. At 0 a roll runs straight. (0 to 1)
  releaseSpin = 1.57,         -- How fast the handle turns. More lasts longer. (0.1 to 5)
  spinDecay = 0.025,          -- How fast spin dies. With none left, curl stops. (0 to 0.2)
}
