/* A leg is one stone's slide between two events, in closed form. Reading it changes nothing, which
 * is why a preview and a live shot agree at any frame rate. */
#pragma once

#include "dimensions.h"
#include "ice.h"
#include "vec.h"

typedef struct {
  HlVec position;
  HlVec heading; /* a unit vector */
  double speed;
  double spin;      /* rad/s, anticlockwise from above */
  double rotation;  /* the handle's angle */
  double travelled; /* metres slid during this shot */
  double turn_left; /* radians the heading may still turn */
} HlMotion;

typedef enum { HL_STOPS, HL_STOPS_TURNING, HL_STOPS_SPINNING } HlEnding;

typedef struct {
  HlMotion from;
  bool moving, swept;
  double start, end; /* seconds; `end` is infinite for a stone that is not moving */

  /* The rest is set only while moving. */
  HlEnding ending;
  double steer;     /* +1 left, -1 right, 0 straight */
  double pace;      /* phase used per second */
  double run_scale; /* metres slid, and radians turned, per unit of the table's */
  double turn_scale;
  double start_phase, end_phase;
  double start_run, end_run, start_turn;
  double total_turn;
  HlPlace start_place;
  HlVec pole;
  HlVec finish;
  double bulge; /* the path is never further than this from the chord to `finish` */
} HlLeg;

/* The part of a motion that the search for contacts needs. */
typedef struct {
  HlVec position, heading;
  double speed;
  double run_left; /* on this leg */
  double turned;
  double phase;
  HlPlace place;
} HlPose;

void hl_leg_begin(HlLeg *leg, const HlIce *ice, const HlMotion *from, double time, bool swept);
/* Holds a stone where it is, whatever its speed. */
void hl_leg_hold(HlLeg *leg, const HlMotion *from, double time);

HlPose hl_leg_pose(const HlLeg *leg, const HlIce *ice, double time);
HlMotion hl_leg_motion(const HlLeg *leg, const HlIce *ice, double time);
/* When a moving stone's `travelled` reaches this, or infinity if not on this leg. */
double hl_leg_time_at(const HlLeg *leg, const HlIce *ice, double travelled);

/* For how many seconds the bounds in a pose's cell hold. */
static inline double hl_bounds_last(const HlLeg *leg, const HlPose *pose) {
  return pose->phase * (1 - 1.0 / (1 << HL_BOUND_OCTAVES)) * leg->run_scale;
}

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
