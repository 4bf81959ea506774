/* Which stones count, for any number of lanes. */
#pragma once

#include "physics/ice/dimensions.h"
#include "physics/math/set.h"
#include "physics/math/vec.h"

/* m. (0.3, 0.4) and (0.5, 0) are a tie, though their distances may differ in the last bit. */
#define HL_TOO_CLOSE_TO_MEASURE 1e-9
#define HL_BITING (HL_HOUSE_RADIUS + HL_RADIUS + HL_TOO_CLOSE_TO_MEASURE)

static inline HlMask hl_short_of_hog_line(HlVec position) {
  return position.x - HL_RADIUS <= HL_HOG_LINE;
}

static inline HlMask hl_in_house(HlVec position) {
  return hl_dot(position, position) <= HL_BITING * HL_BITING;
}

/* In the free guard zone, and touching the centre line. */
static inline HlMask hl_is_centre_guard(HlVec position) {
  return (position.x + HL_RADIUS < 0) & hl_not(hl_in_house(position)) &
         (hl_abs(position.y) <= HL_RADIUS);
}

/* The points for red, negated if yellow scores. `squared` is each stone's distance from the tee,
 * or infinity for one that is out of play. */
static inline HlReal hl_count(const HlReal squared[], int count, HlInt red) {
  HlReal best_red = HL_REAL(INFINITY), best_yellow = best_red, points = HL_REAL(0);
  for (int i = 0; i < count; i++) {
    best_red = hl_min(best_red, hl_pick(hl_holds(red, i), squared[i], INFINITY));
    best_yellow = hl_min(best_yellow, hl_pick(hl_holds(red, i), INFINITY, squared[i]));
  }
  HlReal other = hl_max(best_red, best_yellow);
  HlReal limit =
      hl_pick(other <= HL_BITING * HL_BITING, hl_sqrt(other) - HL_TOO_CLOSE_TO_MEASURE, HL_BITING);
  for (int i = 0; i < count; i++) points += hl_pick(squared[i] <= limit * hl_abs(limit), 1, 0);
  return hl_pick(best_red < best_yellow, points, -points);
}
