/* A cheap test of which resting stones a leg might reach. */
#pragma once

#include "leg.h"

/* The rest of a leg turns one way, by less than half a circle. So it lies in the wedge between its
 * heading and the chord to its finish, within `bulge` of that chord, and within its own length. */
typedef struct {
  HlVec heading, inside; /* unit vectors; `inside` is across the heading, towards the curl */
  HlVec chord, across;   /* likewise, but as long as the chord */
  double inner, outer;   /* the limits across the chord, times the run */
  double squared_reach;
} HlWedge;

static inline HlWedge hl_wedge(const HlLeg *leg, HlVec position, HlVec heading, double run_left) {
  /* m. More than the table's error in any of these lengths. */
  const double reach = HL_DIAMETER + 1e-5;
  double side = leg->steer < 0 ? -1 : 1;
  HlVec chord = hl_sub(leg->finish, position);
  run_left += 1e-5;
  return (HlWedge){heading,
                   hl_scale(hl_left_of(heading), side),
                   chord,
                   hl_scale(hl_left_of(chord), side),
                   reach * run_left,
                   (reach + leg->bulge) * run_left,
                   (reach + run_left) * (reach + run_left)};
}

/* Negative if a resting stone at this offset cannot be hit. It has no branches, so that a loop
 * over all the stones can use vector instructions. */
static inline double hl_wedge_margin(const HlWedge *wedge, HlVec offset) {
  double across = hl_dot(offset, wedge->across);
  double beside = hl_min(hl_min(wedge->inner - across, wedge->outer + across),
                         HL_DIAMETER + 1e-5 + hl_dot(offset, wedge->inside));
  double not_behind = hl_max(hl_dot(offset, wedge->heading), hl_dot(offset, wedge->chord));
  return hl_min(hl_min(beside, not_behind), wedge->squared_reach - hl_dot(offset, offset));
}
