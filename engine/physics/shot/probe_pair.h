/* A mover against another mover, or against a line. Along a fixed direction,
 * gap(t) >= gap - closing t - acceleration t²/2. Stepping to the first root of that cannot tunnel,
 * and converges quadratically on a hit. */
#pragma once

#include "probe.h"
#include "wedge.h"

/* What one or two stones can do to a gap. */
typedef struct {
  HlReal closing;      /* m/s, now */
  HlReal acceleration; /* the most that `closing` can gain per second... */
  HlReal valid_for;    /* ...over this many seconds */
  HlReal speed;
  HlReal reach; /* the most that the gap can ever close, on these legs */
} HlApproach;

static inline HlApproach hl_approach(const HlLeg *leg, const HoglineIce *ice, const HlPose *pose,
                                     HlVec toward) {
  HlSweep sweep = hl_sweep_on(leg, ice);
  HlReal bounds[HL_BOUND_COUNT], facing = hl_dot(pose->heading, toward);
  hl_fetch_four(ice->cells[0].bounds, pose->place.bytes, bounds);
  HlReal slowing =
      hl_pick(facing > 0, bounds[HL_LEAST_SLOWING_AHEAD], bounds[HL_MOST_SLOWING_AHEAD]);
  HlReal sideways = bounds[HL_MOST_SIDEWAYS_AHEAD] * hl_abs(leg->steer) * sweep.turn_scale;

  /* Turning by an angle changes `facing` by no more than that angle. Turning away lowers it, at
   * least for a stone that ends within a quarter circle of where it heads now. */
  HlReal swing = leg->total_turn - pose->turned;
  HlMask turns_away = (leg->steer * hl_cross(pose->heading, toward) <= 0) & (swing < 1.5);
  HlReal most_facing = hl_clamp(facing + hl_pick(turns_away, 0, swing), 0, 1);
  return (HlApproach){.closing = pose->speed * facing,
                      .acceleration = (sideways - facing * slowing) * sweep.pace,
                      .valid_for = hl_bounds_last(leg, ice, pose),
                      .speed = pose->speed,
                      .reach = pose->run_left * most_facing};
}

static inline void hl_close_in(HlSearch *search, const HlApproach *approach, HlReal gap,
                               HlMask on) {
  HlReal closing = approach->closing, acceleration = approach->acceleration;
  HlMask met = on & (gap < HL_TOUCHING) & (closing > HL_LEAST_CLOSING);
  hl_end_search(search, closing, met);
  on &= hl_not(met);
  gap = hl_max(gap, HL_TOUCHING);
  HlMask beyond = gap > approach->reach;
  if (hl_any(on & hl_not(beyond))) {
    HlReal discriminant = closing * closing + 2 * acceleration * gap;
    HlReal rate = closing + hl_sqrt(hl_max(discriminant, 0));
    HlReal step = hl_pick((discriminant >= 0) & (rate > 0),
                          hl_min(2 * gap / rate, approach->valid_for), approach->valid_for);
    /* Near rest the acceleration has no useful bound, but no gap closes faster than the speeds. */
    hl_step_search(search, hl_max(step, gap / approach->speed), on);
    beyond |= gap - (closing + acceleration * step / 2) * step > approach->reach;
  }
  search->time = hl_pick(on & beyond, INFINITY, search->time);
}

static inline void hl_probe_line(HlSearch *search, const HlLeg *leg, int line,
                                 const HoglineIce *ice, HlMask on) {
  HlPose pose = hl_leg_pose(leg, ice, hl_pick(on, search->time, leg->start));
  HlApproach approach = hl_approach(leg, ice, &pose, hl_outward(line));
  hl_close_in(search, &approach, hl_gap_to_line(line, pose.position) + HL_LINE_SLACK, on);
}

/* Whether all of leg `b` lies clear of a box round the chord of `a`. Lengths are times the chord.
 */
static inline HlMask hl_clear_of_leg(const HlLeg *a, const HlLeg *b) {
  HlVec chord = hl_sub(a->finish, a->from.position);
  HlVec start = hl_sub(b->from.position, a->from.position),
        finish = hl_sub(b->finish, a->from.position);
  HlReal room =
      (a->bulge + b->bulge + (HL_DIAMETER + HL_WEDGE_SLACK)) * (a->length + HL_WEDGE_SLACK);
  HlReal across[2] = {hl_cross(chord, start), hl_cross(chord, finish)};
  HlReal along[2] = {hl_dot(chord, start), hl_dot(chord, finish)};
  HlReal aside = hl_max(hl_min(across[0], across[1]), -hl_max(across[0], across[1]));
  HlReal beyond =
      hl_max(hl_min(along[0], along[1]) - hl_dot(chord, chord), -hl_max(along[0], along[1]));
  return hl_max(aside, beyond) > room;
}

/* Most pairs of legs never come near each other, whatever their timing, and need no search. */
static inline HlMask hl_may_meet(const HlLeg *a, const HlLeg *b) {
  return hl_not(hl_clear_of_leg(a, b) | hl_clear_of_leg(b, a));
}

static inline void hl_probe_pair(HlSearch *search, const HlLeg *first, const HlLeg *second,
                                 const HoglineIce *ice, HlMask on) {
  HlPose pose_a = hl_leg_pose(first, ice, hl_pick(on, search->time, first->start));
  HlPose pose_b = hl_leg_pose(second, ice, hl_pick(on, search->time, second->start));
  HlVec between = hl_sub(pose_b.position, pose_a.position);
  HlReal distance = hl_length(between);
  HlVec toward = hl_scale(between, 1 / distance);
  HlApproach a = hl_approach(first, ice, &pose_a, toward),
             b = hl_approach(second, ice, &pose_b, hl_negate(toward));
  HlApproach both = {a.closing + b.closing, a.acceleration + b.acceleration,
                     hl_min(a.valid_for, b.valid_for), a.speed + b.speed, a.reach + b.reach};
  hl_close_in(search, &both, distance - HL_DIAMETER, on);
}
