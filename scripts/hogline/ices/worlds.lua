-- Championship ice: a draw takes 14.2 seconds from hog to hog, and curls four and a half feet. The curl
-- comes as the stone slows, so hack weight has two thirds of it, and a peel a fifth.
-- Its friction and its curl are from hogline.fitIce({ base = "worlds", hogToHog = 14.2, curl = 1.37 }).
return {
  length = 38.405,
  friction = 0.01851176506339821,
  frictionBase = 3.11608329,
  frictionFloor = 0.06385782,
  frictionExp = 1,
  curl = 0.0099231507855012478,
  curlFloor = 0.3,
  curlExp = 1,
  curlMaxTurn = 0.5,
  sweepFriction = 0.93,
  sweepCurl = 0.6,
  sweepBudget = 20,
  sweepUnit = "metres",
  restitution = 1,
  contactFriction = 0.2,
  spinRetention = 1,
  releaseSpin = 1.57,
  spinDecay = 0,
}
