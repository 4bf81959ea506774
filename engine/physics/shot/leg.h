/* A leg is one stone's slide between two events, in closed form. Reading it changes nothing, which
 * is why a preview and a live shot agree at any frame rate. */
#pragma once

#include "physics/ice/curve.h"
#include "physics/ice/dimensions.h"
#include "physics/math/portable_math.h"

typedef struct {
  HlVec position;
  HlVec heading; /* a unit vector */
  HlReal speed;
  HlReal spin;      /* rad/s, anticlockwise from above */
  HlReal travelled; /* metres slid during this shot */
  HlReal turn_left; /* radians the heading may still turn */
} HlMotion;

/* What the brooms do to a leg. */
typedef struct {
  HlReal pace;                  /* phase used per second */
  HlReal run_scale, turn_scale; /* metres slid, and radians turned, per unit of the table's */
} HlSweep;

typedef struct {
  HlMotion from;
  HlMask moving, swept;
  HlReal start, end; /* seconds; `end` is infinite for a stone that is not moving */

  /* The rest is set only while moving. */
  HlMask stops_turning, stops_spinning; /* how the leg ends. With neither, the stone stops. */
  HlReal steer;                         /* +1 left, -1 right, 0 straight */
  HlReal start_phase, end_phase;
  HlReal start_turn, start_loss; /* the curve, where the leg begins */
  HlReal length, end_run, total_turn;
  HlVec pole, finish;
  HlVec last_heading; /* at `finish`, if the stone slides on from there */
  HlReal bulge;       /* the path is never further than this from the chord to `finish` */
} HlLeg;

/* The part of a motion that the search for contacts needs. */
typedef struct {
  HlVec position, heading;
  HlReal speed;
  HlReal run_left; /* on this leg */
  HlReal turned;
  HlReal phase;
  HlPlace place;
} HlPose;

static inline HlSweep hl_sweep_on(const HlLeg *leg, const HoglineIce *ice) {
  return (HlSweep){hl_pick(leg->swept, ice->knobs.sweep_friction, 1),
                   hl_pick(leg->swept, ice->swept_run, 1), hl_pick(leg->swept, ice->swept_turn, 1)};
}

/* From the stone to its pole, in the stone's own frame. */
static inline HlVec hl_to_pole(const HlLeg *leg, const HoglineIce *ice, HlPlace place, HlReal run) {
  HlSweep sweep = hl_sweep_on(leg, ice);
  HlVec straight = {run * sweep.run_scale, HL_REAL(0)};
  if (!hl_any(leg->steer != 0)) return straight;
  place.bytes +=
      hl_pick_int(leg->swept, (int64_t)sizeof(double[HL_SWEPT_POLE_X - HL_POLE_X][4]), 0);
  HlVec curled = {hl_read(ice, place, HL_POLE_X), hl_read(ice, place, HL_POLE_Y) * leg->steer};
  return hl_pick_vec(leg->steer != 0, curled, straight);
}

/* A dying stone can use up its turn faster than the clock can resolve, so `capped` makes it exact.
 */
static inline HlPose hl_pose_at_phase(const HlLeg *leg, const HoglineIce *ice, HlReal phase,
                                      HlMask capped) {
  HlSweep sweep = hl_sweep_on(leg, ice);
  HlPlace place = hl_ice_place(ice, phase);
  HlReal run = hl_read(ice, place, HL_RUN), turned = HL_REAL(0);
  HlVec heading = leg->from.heading;
  if (hl_any(leg->steer != 0)) {
    turned =
        (leg->start_turn - hl_read(ice, place, HL_TURN)) * (sweep.turn_scale * hl_abs(leg->steer));
    turned = hl_pick(capped, leg->from.turn_left, hl_clamp(turned, 0, leg->from.turn_left));
    heading = hl_mul(heading, hl_direction(leg->steer * turned));
  }
  return (HlPose){.position = hl_sub(leg->pole, hl_mul(heading, hl_to_pole(leg, ice, place, run))),
                  .heading = heading,
                  .speed = hl_read(ice, place, HL_SPEED),
                  .run_left = (run - leg->end_run) * sweep.run_scale,
                  .turned = turned,
                  .phase = phase,
                  .place = place};
}

/* The phase at which a column has fallen to `value`, or 0 if the stone stops first. */
static inline HlReal hl_phase_on_leg(const HlLeg *leg, const HoglineIce *ice, HlColumn column,
                                     HlReal value, HlMask wanted) {
  wanted &= leg->moving & (value > ice->cells[0].cubics[column][0]);
  if (!hl_any(wanted)) return HL_REAL(0);
  return hl_pick(
      wanted,
      hl_min(hl_ice_phase(ice, column, hl_pick(wanted, value, -INFINITY)), leg->start_phase), 0);
}

static inline void hl_find_end(HlLeg *leg, const HoglineIce *ice) {
  HlSweep sweep = hl_sweep_on(leg, ice);
  HlReal turn = leg->start_turn - leg->from.turn_left / sweep.turn_scale;
  HlReal loss = leg->start_loss - hl_abs(leg->from.spin) * sweep.pace;
  HlReal turning = hl_phase_on_leg(leg, ice, HL_TURN, turn, leg->steer != 0);
  HlReal spinning = hl_phase_on_leg(leg, ice, HL_SPIN_LOSS, loss, leg->from.spin != 0);
  leg->stops_spinning = spinning > turning;
  leg->stops_turning = (turning > 0) & hl_not(leg->stops_spinning);
  leg->end_phase = hl_max(hl_max(turning, spinning), ice->rest_phase);
  leg->end = hl_pick(leg->moving,
                     leg->start + (leg->start_phase - leg->end_phase) * sweep.run_scale, INFINITY);

  /* A stone at rest is on its pole. */
  leg->finish = leg->pole;
  leg->last_heading = leg->from.heading;
  leg->end_run = HL_REAL(0);
  leg->total_turn =
      hl_abs(leg->steer) * (leg->start_turn - ice->cells[0].cubics[HL_TURN][0]) * sweep.turn_scale;
  HlMask slides_on = leg->stops_turning | leg->stops_spinning;
  if (!hl_any(slides_on)) return;
  HlPose last = hl_pose_at_phase(leg, ice, leg->end_phase, leg->stops_turning);
  leg->finish = hl_pick_vec(slides_on, last.position, leg->finish);
  leg->last_heading = last.heading;
  leg->end_run = hl_pick(slides_on, last.run_left * sweep.pace, 0);
  leg->total_turn = hl_pick(slides_on, last.turned, leg->total_turn);
}

/* A path lies inside the ellipse that has its ends for foci and its length for major axis. */
static inline HlReal hl_bulge_of(const HlLeg *leg) {
  const double table_error = 1e-6;
  HlReal length = leg->length * (1 + table_error);
  HlVec chord = hl_sub(leg->finish, leg->from.position);
  return hl_sqrt(hl_max(length * length - hl_dot(chord, chord), 0)) / 2;
}

/* Holds a stone where it is, whatever its speed. */
static inline void hl_leg_hold(HlLeg *leg, const HlMotion *from, HlReal time) {
  leg->from = *from;
  leg->moving = (HlMask){0};
  leg->start = time;
  leg->end = HL_REAL(INFINITY);
}

/* Set `swept` first. */
static inline void hl_leg_begin(HlLeg *leg, const HoglineIce *ice, const HlMotion *from,
                                HlReal time) {
  HlSweep sweep = hl_sweep_on(leg, ice);
  hl_leg_hold(leg, from, time);
  leg->moving = from->speed >= HL_REST_SPEED;
  leg->from.speed = hl_pick(leg->moving, from->speed, 0);
  leg->from.spin = hl_pick(leg->moving, from->spin, 0);
  if (HL_LANES == 1 && !hl_any(leg->moving)) return;

  leg->steer = hl_pick(from->turn_left * sweep.turn_scale > 0, hl_sign(leg->from.spin), 0);
  leg->start_phase = hl_phase_at_speed(ice, from->speed);
  HlPlace place = hl_ice_place(ice, leg->start_phase);
  HlReal run = hl_read(ice, place, HL_RUN);
  leg->start_turn = leg->start_loss = HL_REAL(0);
  if (hl_any(leg->from.spin != 0)) {
    leg->start_turn = hl_read(ice, place, HL_TURN);
    leg->start_loss = hl_read(ice, place, HL_SPIN_LOSS);
  }
  leg->pole = hl_add(from->position, hl_mul(from->heading, hl_to_pole(leg, ice, place, run)));
  hl_find_end(leg, ice);
  leg->length = (run - leg->end_run) * sweep.run_scale;
  leg->bulge = hl_bulge_of(leg);
}

static inline HlReal hl_leg_phase(const HlLeg *leg, const HoglineIce *ice, HlReal time) {
  HlReal phase = leg->start_phase - (time - leg->start) * hl_sweep_on(leg, ice).pace;
  return hl_pick(time >= leg->end, leg->end_phase, hl_max(phase, leg->end_phase));
}

/* Only for a moving stone. At its start a leg gives back exactly what it was given. */
static inline HlPose hl_leg_pose(const HlLeg *leg, const HoglineIce *ice, HlReal time) {
  HlMask at_end = time >= leg->end, later = (time != leg->start) | at_end;
  HlReal phase = hl_leg_phase(leg, ice, time);
  const HlMotion *from = &leg->from;
  if (!hl_any(later))
    return (HlPose){from->position, from->heading,           from->speed, leg->length, HL_REAL(0),
                    phase,          hl_ice_place(ice, phase)};
  HlPose pose = hl_pose_at_phase(leg, ice, phase, at_end & leg->stops_turning);
  if (!hl_any(hl_not(later))) return pose;
  pose.position = hl_pick_vec(later, pose.position, from->position);
  pose.heading = hl_pick_vec(later, pose.heading, from->heading);
  pose.speed = hl_pick(later, pose.speed, from->speed);
  pose.run_left = hl_pick(later, pose.run_left, leg->length);
  pose.turned = hl_pick(later, pose.turned, 0);
  return pose;
}

/* Only for a moving stone. */
static inline HlMotion hl_leg_motion(const HlLeg *leg, const HoglineIce *ice, HlReal time) {
  const HlMotion *from = &leg->from;
  HlPose pose = hl_leg_pose(leg, ice, time);
  HlMask unwinding = (time >= leg->end) & hl_not(leg->stops_turning);
  HlMask spinning = (from->spin != 0) & hl_not(unwinding);
  HlReal spin = HL_REAL(0);
  if (hl_any(spinning)) {
    HlReal lost = (leg->start_loss - hl_read(ice, pose.place, HL_SPIN_LOSS)) *
                  hl_sweep_on(leg, ice).run_scale;
    spin = hl_pick(spinning, hl_sign(from->spin) * hl_max(hl_abs(from->spin) - lost, 0), 0);
  }
  return (HlMotion){.position = pose.position,
                    .heading = pose.heading,
                    .speed = hl_pick(unwinding & hl_not(leg->stops_spinning), 0, pose.speed),
                    .spin = spin,
                    .travelled = from->travelled + (leg->length - pose.run_left),
                    .turn_left = from->turn_left - pose.turned};
}

/* For how many seconds the bounds in a pose's cell hold. */
static inline HlReal hl_bounds_last(const HlLeg *leg, const HoglineIce *ice, const HlPose *pose) {
  return pose->phase * (1 - 1.0 / (1 << HL_BOUND_OCTAVES)) * hl_sweep_on(leg, ice).run_scale;
}

/* A stone as it leaves the hand. */
static inline HlMotion hl_release(const HoglineKnobs *knobs, HlReal speed, HlReal broom,
                                  HlReal turn) {
  return (HlMotion){.position = {HL_REAL(-knobs->length), HL_REAL(0)},
                    .heading = hl_unit((HlVec){HL_REAL(knobs->length), broom}),
                    .speed = speed,
                    .spin = turn * knobs->release_spin,
                    .turn_left = HL_REAL(knobs->curl_max_turn)};
}
