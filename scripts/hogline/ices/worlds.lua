-- Championship ice: a draw takes 14.2 seconds from hog to hog, and curls four and a half feet.
-- It is hogline.fitIce({ hogToHog = 14.2, curl = 1.37 }).
return {
  length = 38.405,
  friction = 0.018537029297520904,
  frictionBase = 3.11608329,
  frictionFloor = 0.06385782,
  frictionExp = 1,
  curl = 0.0050751544322342841,
  curlFloor = 0,
  curlExp = -0.2,
  curlMaxTurn = 3,
  sweepFriction = 0.93,
  sweepCurl = 0.6,
  sweepBudget = 20,
  sweepUnit = "metres",
  restitution = 1,
  contactFriction = 0.2,
  spinRetention = 1,
  releaseSpin = 1.57,
  spinDecay = 0.025,
}
