/* The search for a meeting. A probe looks at a stone at the search's time, and either finds that it
 * meets something or moves the time on by a step that cannot tunnel. It changes only the lanes that
 * are `on`. */
#pragma once

#include <float.h>

#include "leg.h"
#include "physics/math/set.h"

/* m. Nearer than this is touching. Stones that touch without closing may sink this far into each
 * other in one step, or the step would be zero. */
#define HL_TOUCHING 1e-8
/* m/s. Stones that travel together close by rounding error, which is not a hit. */
#define HL_LEAST_CLOSING 1e-7
/* m. A sliding stone goes this far over a line, and a new leg is out this far before it. So when a
 * contact and a line coincide both happen, whichever way rounding falls. */
#define HL_LINE_SLACK 1e-6

/* An obstacle is a stone's index or one of these. */
enum { HL_LEFT_SIDE = HOGLINE_MAX_STONES, HL_RIGHT_SIDE, HL_BACK };

typedef struct {
  HlReal time;    /* they cannot meet before this */
  HlMask certain; /* they meet at `time` */
  HlReal closing; /* m/s, once certain */
} HlSearch;

static inline void hl_step_search(HlSearch *search, HlReal seconds, HlMask on) {
  search->time =
      hl_pick(on, search->time + hl_max(seconds, search->time * DBL_EPSILON), search->time);
}

static inline void hl_end_search(HlSearch *search, HlReal closing, HlMask on) {
  search->certain |= on;
  search->closing = hl_pick(on, closing, search->closing);
}

static inline HlVec hl_outward(int line) {
  double x = line == HL_BACK, y = (line == HL_LEFT_SIDE) - (line == HL_RIGHT_SIDE);
  return (HlVec){HL_REAL(x), HL_REAL(y)};
}

static inline HlReal hl_gap_to_line(int line, HlVec position) {
  if (line == HL_BACK) return HL_BACK_LIMIT - position.x;
  return HL_SIDE_LIMIT - (line == HL_LEFT_SIDE ? position.y : -position.y);
}

static inline HlReal hl_gap_to_lines(HlVec position) {
  return hl_min(HL_SIDE_LIMIT - hl_abs(position.y), HL_BACK_LIMIT - position.x);
}
