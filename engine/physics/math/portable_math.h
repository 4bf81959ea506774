/* C libraries disagree in the last bit of pow, sin and cos, and a crowded house magnifies one bit
 * into a different end. These use only the operations that IEEE 754 rounds exactly. */
#pragma once

#include "vec.h"

/* For arguments above zero. */
double hl_log(double x);
double hl_pow(double base, double exponent);

static inline HlVec hl_slight_direction(HlReal angle) {
  HlReal a = angle * angle, a2 = a * a;
  return (HlVec){
      (1 - a * (1.0 / 2)) + a2 * ((1.0 / 24 - a * (1.0 / 720)) + a2 * (1.0 / 40320)),
      angle * ((1 - a * (1.0 / 6)) + a2 * ((1.0 / 120 - a * (1.0 / 5040)) + a2 * (1.0 / 362880)))};
}

/* (cos, sin), good to 1e-13 for angles within 3 radians of zero. */
static inline HlVec hl_direction(HlReal angle) {
  HlMask wide = hl_abs(angle) >= 0.2;
  if (!hl_any(wide)) return hl_slight_direction(angle);
  HlVec direction = hl_slight_direction(hl_pick(wide, angle * (1.0 / 16), angle));
  HlVec doubled = direction;
  for (int i = 0; i < 4; i++) doubled = hl_mul(doubled, doubled);
  return hl_pick_vec(wide, doubled, direction);
}
