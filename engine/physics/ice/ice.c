/* Between weight and distance. build.c tabulates the curve, and curve.h reads it. */
#include "curve.h"
#include "dimensions.h"

double hl_run_out(const HoglineIce *ice, double speed) {
  return speed < HL_REST_SPEED
             ? 0
             : hl_read(ice, hl_ice_place(ice, hl_phase_at_speed(ice, speed)), HL_RUN);
}

/* The gears and the curve differ by a part in 1e8, which one step of Newton's method takes up. */
double hl_weight_for(const HoglineIce *ice, double run) {
  if (run <= 0) return 0;
  double speed = hl_read(ice, hl_ice_place(ice, hl_ice_phase(ice, HL_RUN, run)), HL_SPEED);
  speed += (run - hl_run_out(ice, speed)) * hl_slowing(&ice->knobs, speed) / speed;
  return hl_clamp(speed, HL_REST_SPEED, HL_TOP_SPEED);
}
