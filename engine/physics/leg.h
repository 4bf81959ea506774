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
  double at_start[HL_COLUMN_COUNT]; /* the curve, where the leg begins */
  double length, end_run;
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
  double spin_loss;
  double phase;
  HlPlace place;
} HlPose;

void hl_leg_begin(HlLeg *leg, const HlIce *ice, const HlMotion *from, double time, bool swept);
/* Holds a stone where it is, whatever its speed. */
void hl_leg_hold(HlLeg *leg, const HlMotion *from, double time);

/* Only for a moving stone. */
HlPose hl_leg_pose(const HlLeg *leg, const HlIce *ice, double time);
HlVec hl_leg_position(const HlLeg *leg, const HlIce *ice, double time);
HlMotion hl_leg_motion(const HlLeg *leg, const HlIce *ice, double time);
/* When a moving stone's `travelled` reaches this, or infinity if not on this leg. */
double hl_leg_time_at(const HlLeg *leg, const HlIce *ice, double travelled);

/* For how many seconds the bounds in a pose's cell hold. */
static inline double hl_bounds_last(const HlLeg *leg, const HlPose *pose) {
  return pose->phase * (1 - 1.0 / (1 << HL_BOUND_OCTAVES)) * leg->run_scale;
}

