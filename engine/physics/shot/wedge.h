/* A cheap test of which resting stones a leg might reach. */
#pragma once

#include "leg.h"
#include "physics/math/set.h"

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

/* Whether a resting stone at this offset might be hit. One that is behind the wedge cannot, unless
 * it slid onto the wedge's point after the mover had left, and a tight curve can come back to it.
 */
static inline HlMask hl_in_wedge(const HlWedge *wedge, HlVec offset) {
  const double overlapping = HL_DIAMETER - 1e-7;
  HlReal squared = hl_dot(offset, offset), across = hl_dot(offset, wedge->across);
  HlMask in_front = (hl_max(hl_dot(offset, wedge->heading), hl_dot(offset, wedge->chord)) >= 0) |
                    (squared < overlapping * overlapping);
  return in_front & (across <= wedge->inner) & (across >= -wedge->outer) &
         (squared <= wedge->squared_reach) &
         (hl_dot(offset, wedge->inside) >= -(HL_DIAMETER + HL_WEDGE_SLACK));
}

/* Which of these stones a whole leg might reach. Most fail the first and cheapest test. */
static inline HlInt hl_in_the_way(const HlLeg *leg, const HlVec stones[], int count,
                                  HlInt candidates) {
  HlVec from = leg->from.position;
  HlWedge wedge = hl_wedge(leg, from, leg->from.heading, leg->length);
  HlReal middle = hl_dot(from, wedge.across) + (wedge.inner - wedge.outer) / 2,
         half = (wedge.inner + wedge.outer) / 2;
  HlInt found = HL_INT(0), bit = HL_INT(1);
  for (int stone = 0; stone < count; stone++, bit += bit)
    found |= hl_pick_int(hl_abs(hl_dot(stones[stone], wedge.across) - middle) <= half, bit, 0);
  found &= candidates;
  HL_EACH (stone, hl_union(found)) {
    found &= ~hl_pick_int(hl_in_wedge(&wedge, hl_sub(stones[stone], from)), 0, hl_only(stone));
  }
  return found;
}

/* Whether any of these stones, which are few, is in the way. */
static inline HlMask hl_obstructed(const HlLeg *leg, const HlVec stones[], HlInt candidates) {
  HlWedge wedge = hl_wedge(leg, leg->from.position, leg->from.heading, leg->length);
  HlMask obstructed = {0};
  HL_EACH (stone, hl_union(candidates)) {
    obstructed |= hl_holds(candidates, stone) &
                  hl_in_wedge(&wedge, hl_sub(stones[stone], leg->from.position));
  }
  return obstructed;
}
