/* One step of the search for a meeting. Each probe looks at a stone at the watch's time, and
 * either finds that it meets something or moves the time on by a step that cannot tunnel. */
#pragma once

#include "dimensions.h"
#include "leg.h"

/* m. Nearer than this is touching. Stones that touch without closing may sink this far into each
 * other in one step, or the step would be zero. */
#define HL_TOUCHING 1e-8
/* m/s. Stones that travel together close by rounding error, which is not a hit. */
#define HL_LEAST_CLOSING 1e-7
/* m. A sliding stone goes this far over a line, and a new leg is out this far before it. So when a
 * contact and a line coincide both happen, whichever way rounding falls. */
#define HL_LINE_SLACK 1e-6

/* An obstacle is a stone's index or one of these. */
enum { HL_LEFT_SIDE = HL_MAX_STONES, HL_RIGHT_SIDE, HL_BACK };

/* A set of stones: bit i is the stone at index i. */
typedef unsigned HlSet;

static inline HlSet hl_only(int index) { return 1U << index; }
static inline int hl_first(HlSet set) { return __builtin_ctz(set); }
/* Declares `index`, and runs the block for each member of the set. */
#define HL_EACH(index, set)                                                                        \
  for (int index##_left = (int)(set), (index) = 0;                                                 \
       index##_left && ((index) = hl_first((HlSet)index##_left), 1);                               \
       index##_left &= index##_left - 1)

typedef struct {
  double time;    /* they cannot meet before this */
  double closing; /* m/s, once certain */
  HlSet involved; /* a change to any of these stones voids the watch */
  HlSet field;    /* the resting stones that may yet be hit */
  uint8_t stone;
  uint8_t obstacle; /* for the field, set once certain */
  bool on_field;
  bool certain; /* they meet at `time` */
} HlWatch;

static inline bool hl_is_line(int obstacle) { return obstacle >= HL_LEFT_SIDE; }

static inline HlVec hl_outward(int line) {
  return (HlVec){line == HL_BACK, (line == HL_LEFT_SIDE) - (line == HL_RIGHT_SIDE)};
}

static inline double hl_gap_to_line(int line, HlVec position) {
  return line == HL_BACK ? HL_BACK_LIMIT - position.x
                         : HL_SIDE_LIMIT - (line == HL_LEFT_SIDE ? position.y : -position.y);
}

/* probe_field.c: a mover against all the resting stones at once. */
void hl_probe_field(HlWatch *watch, const HlLeg legs[], const HlIce *ice);
/* probe_pair.c: a mover against another mover, or against a line. */
void hl_probe_pair(HlWatch *watch, const HlLeg legs[], const HlIce *ice);
void hl_probe_line(HlWatch *watch, const HlLeg *leg, const HlIce *ice);
