/* C libraries disagree in the last bit of pow, sin and cos, and a crowded house magnifies one bit
 * into a different end. These use only the operations that IEEE 754 rounds exactly. */
#pragma once

#include "vec.h"

/* For arguments above zero. */
double hl_log(double x);
double hl_pow(double base, double exponent);

/* (cos, sin), good to 1e-13 for angles within 3 radians of zero. */
static inline HlVec hl_direction(double angle) {
  if (fabs(angle) < 0.2) {
    double a = angle * angle, a2 = a * a;
    return (HlVec){(1 - a * (1.0 / 2)) + a2 * ((1.0 / 24 - a * (1.0 / 720)) + a2 * (1.0 / 40320)),
                   angle * ((1 - a * (1.0 / 6)) +
                            a2 * ((1.0 / 120 - a * (1.0 / 5040)) + a2 * (1.0 / 362880)))};
  }
  double q = angle / 4, s = q * q, s2 = s * s, s4 = s2 * s2;
  double cosine =
      (1 - s * (1.0 / 2)) + s2 * (1.0 / 24 - s * (1.0 / 720)) +
      s4 * ((1.0 / 40320 - s * (1.0 / 3628800)) + s2 * (1.0 / 479001600 - s * (1.0 / 87178291200)));
  double sine = (1 - s * (1.0 / 6)) + s2 * (1.0 / 120 - s * (1.0 / 5040)) +
                s4 * ((1.0 / 362880 - s * (1.0 / 39916800)) + s2 * (1.0 / 6227020800));
  HlVec quarter = {cosine, q * sine}, half = hl_mul(quarter, quarter);
  return hl_mul(half, half);
}
