/* A cheap test of which resting stones a leg might reach. */
#pragma once

#include "leg.h"
#include "set.h"

/* m. More than the table's error in any of these lengths. */
#define HL_WEDGE_SLACK 1e-5

/* The rest of a leg turns one way, by less than half a circle. So it lies in the wedge between its
 * heading and the chord to its finish, within `bulge` of that chord, and within its own length. */
typedef struct {
  HlVec heading, inside; /* unit vectors; `inside` is across the heading, towards the curl */
  HlVec chord, across;   /* likewise, but as long as the chord */
  HlReal inner, outer;   /* the limits across the chord, times the run */
  HlReal squared_reach;
} HlWedge;

static inline HlWedge hl_wedge(const HlLeg *leg, HlVec position, HlVec heading, HlReal run_left) {
  const double reach = HL_DIAMETER + HL_WEDGE_SLACK;
  HlReal side = hl_pick(leg->steer < 0, -1, 1);
  HlVec chord = hl_sub(leg->finish, position);
  run_left += HL_WEDGE_SLACK;
  return (HlWedge){heading,
                   hl_scale(hl_left_of(heading), side),
                   chord,
                   hl_scale(hl_left_of(chord), side),
                   reach * run_left,
                   (reach + leg->bulge) * run_left,
                   (reach + run_left) * (reach + run_left)};
}

static inline HlMask hl_beside_wedge(const HlWedge *wedge, HlVec offset) {
  HlReal across = hl_dot(offset, wedge->across);
  return (across <= wedge->inner) & (across >= -wedge->outer);
}

/* Whether a resting stone at this offset might be hit. One that is behind the wedge cannot, unless
 * it slid onto the wedge's point after the mover had left, and a tight curve can come back to it. */
static inline HlMask hl_in_wedge(const HlWedge *wedge, HlVec offset) {
  const double overlapping = HL_DIAMETER - 1e-7;
  HlReal squared = hl_dot(offset, offset);
  HlMask in_front = (hl_max(hl_dot(offset, wedge->heading), hl_dot(offset, wedge->chord)) >= 0) | (squared < overlapping * overlapping);
  return in_front & hl_beside_wedge(wedge, offset) & (squared <= wedge->squared_reach) & (hl_dot(offset, wedge->inside) >= -(HL_DIAMETER + HL_WEDGE_SLACK));
}

/* Which of these stones a whole leg might reach. */
static inline HlInt hl_in_the_way(const HlLeg *leg, const HlVec stones[], HlSet candidates) {
  HlWedge wedge = hl_wedge(leg, leg->from.position, leg->from.heading, leg->length);
  HlInt found = HL_INT(0);
  HL_EACH (stone, candidates) {
    HlVec offset = hl_sub(stones[stone], leg->from.position);
    if (hl_any(hl_beside_wedge(&wedge, offset)))
      found |= hl_pick_int(hl_in_wedge(&wedge, offset), hl_only(stone), 0);
  }
  return found;
}
