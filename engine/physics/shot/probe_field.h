/* A mover against all the resting stones at once, which is plain geometry. Let f(s) be the squared
 * distance to a stone after sliding s. Then f'' = 2 (1 - curvature * aside), where `aside` is how
 * far the stone lies towards the inside of the curve. So a parabola bounds f from below, and its
 * root is a safe step. */
#pragma once

#include "probe.h"
#include "wedge.h"

#define HL_SQUARED_TOUCH ((HL_DIAMETER + HL_TOUCHING) * (HL_DIAMETER + HL_TOUCHING))

typedef struct {
  HlInt stones;   /* those that may yet be hit */
  HlInt obstacle; /* set once the search is certain */
} HlField;

/* A resting stone, as seen from the mover. */
typedef struct {
  HlReal squared, distance; /* between centres */
  HlReal ahead, aside;
} HlSighting;

static inline HlSighting hl_sight(const HlLeg *leg, const HlPose *pose, HlVec offset) {
  HlReal left = hl_cross(pose->heading, offset);
  return (HlSighting){hl_dot(offset, offset), hl_length(offset), hl_dot(offset, pose->heading),
                      hl_pick(leg->steer < 0, -left, left)};
}

/* Drops the stones that the rest of the leg cannot reach. */
static inline void hl_sift(HlField *field, const HlLeg *leg, const HlPose *pose,
                           const HlVec stones[], HlSet listed, HlMask on) {
  HlWedge wedge = hl_wedge(leg, pose->position, pose->heading, pose->run_left);
  HL_EACH (index, listed) {
    HlMask safe = hl_not(hl_in_wedge(&wedge, hl_sub(stones[index], pose->position)));
    field->stones &= ~hl_pick_int(on & safe, hl_only(index), 0);
  }
}

typedef struct {
  HlInt index;
  HlVec offset;
  HlReal squared, next_squared; /* to the nearest, and to the one after */
} HlNearest;

static inline HlNearest hl_nearest(const HlField *field, const HlPose *pose, const HlVec stones[],
                                   HlSet listed) {
  HlNearest nearest = {.squared = HL_REAL(INFINITY), .next_squared = HL_REAL(INFINITY)};
  HL_EACH (index, listed) {
    HlVec offset = hl_sub(stones[index], pose->position);
    HlReal squared = hl_pick(hl_holds(field->stones, index), hl_dot(offset, offset), INFINITY);
    HlMask nearer = squared < nearest.squared;
    nearest.index = hl_pick_int(nearer, index, nearest.index);
    nearest.offset = hl_pick_vec(nearer, offset, nearest.offset);
    nearest.next_squared = hl_min(nearest.next_squared, hl_max(squared, nearest.squared));
    nearest.squared = hl_min(squared, nearest.squared);
  }
  return nearest;
}

/* Of the stones that are touching, finds the one that closes fastest. */
static inline void hl_find_contact(HlSearch *search, HlField *field, const HlPose *pose,
                                   const HlVec stones[], HlSet listed, HlMask on) {
  HlReal fastest = HL_REAL(HL_LEAST_CLOSING);
  HlVec found = {HL_REAL(INFINITY), HL_REAL(INFINITY)};
  HL_EACH (index, listed) {
    HlVec offset = hl_sub(stones[index], pose->position);
    HlReal closing = pose->speed * hl_dot(offset, pose->heading) * (1 / HL_DIAMETER);
    HlMask first = (closing > fastest) | ((closing == fastest) & hl_precedes(offset, found));
    first &= on & hl_holds(field->stones, index) & (hl_dot(offset, offset) < HL_SQUARED_TOUCH);
    hl_end_search(search, closing, first);
    field->obstacle = hl_pick_int(first, index, field->obstacle);
    fastest = hl_pick(first, closing, fastest);
    found = hl_pick_vec(first, offset, found);
  }
}

/* The range of the law over a stretch of ice ahead. */
typedef struct {
  HlReal length;
  HlReal least_curvature, most_curvature;
  HlReal least_slowing, most_slowing;
} HlStretch;

static inline HlStretch hl_look_ahead(const HlLeg *leg, const HoglineIce *ice, const HlPose *pose,
                                      HlReal length) {
  HlSweep sweep = hl_sweep_on(leg, ice);
  HlReal bounds[HL_BOUND_COUNT], fast[4], slow[4], now = pose->speed * pose->speed;
  hl_fetch_four(ice->cells[0].bounds, pose->place.bytes, bounds);
  HlReal then = hl_max(now - 2 * bounds[HL_MOST_SLOWING_AHEAD] * sweep.pace * length,
                       bounds[HL_LEAST_SQUARED_SPEED_AHEAD]);
  hl_fetch_four(ice->gears[0].law, hl_gear_place(now).bytes, fast);
  hl_fetch_four(ice->gears[0].law, hl_gear_place(then).bytes, slow);
  HlReal curl = hl_abs(leg->steer) * sweep.turn_scale * sweep.pace;
  return (HlStretch){length, fast[HL_TOP_CURVATURE] * curl, slow[HL_FOOT_CURVATURE] * curl,
                     hl_min(fast[HL_TOP_SLOWING], slow[HL_FOOT_SLOWING]) * sweep.pace,
                     hl_max(fast[HL_TOP_SLOWING], slow[HL_FOOT_SLOWING]) * sweep.pace};
}

/* How far the mover can slide without meeting a stone. `grip` is left at half the slope of f at
 * that distance, or at zero if the step was not limited by the parabola. */
static inline HlReal hl_clear_run(const HlSighting *stone, const HlStretch *ahead, HlReal *grip) {
  HlReal distance = stone->distance, longest = ahead->length;
  HlReal bend =
      stone->aside * hl_pick(stone->aside > 0, ahead->most_curvature, ahead->least_curvature);
  /* `aside` only falls as a stone comes abreast, and after that the stone can come nearer again
   * only in a tight curve. There the whole distance has to stand in for `aside`. */
  HlMask tight = ahead->most_curvature * (longest + HL_DIAMETER) > 1;
  bend = hl_pick(tight, ahead->most_curvature * (distance + longest), bend);

  HlReal room = hl_max(stone->squared - HL_DIAMETER * HL_DIAMETER, 2 * HL_DIAMETER * HL_TOUCHING);
  HlReal discriminant = stone->ahead * stone->ahead - (1 - bend) * room;
  HlReal slope = hl_sqrt(hl_max(discriminant, 0));
  HlReal root = hl_pick((discriminant > 0) & (stone->ahead + slope > 0),
                        room / (stone->ahead + slope), INFINITY);
  *grip = hl_pick((root < longest) & hl_not(tight), slope, 0);
  return hl_max(hl_min(root, longest), hl_max(distance - HL_DIAMETER, HL_TOUCHING));
}

static inline HlReal hl_clear_of_all(const HlField *field, const HlLeg *leg, const HlPose *pose,
                                     const HlVec stones[], const HlStretch *ahead, HlMask on) {
  HlReal run = HL_REAL(INFINITY), grip;
  HL_EACH (index, hl_union(hl_pick_int(on, field->stones, 0))) {
    HlSighting stone = hl_sight(leg, pose, hl_sub(stones[index], pose->position));
    run = hl_min(
        run, hl_pick(hl_holds(field->stones, index), hl_clear_run(&stone, ahead, &grip), INFINITY));
  }
  return run;
}

static inline void hl_probe_field(HlSearch *search, HlField *field, const HlLeg *leg,
                                  const HlVec stones[], const HoglineIce *ice, HlMask on) {
  HlReal time = hl_pick(on, search->time, leg->start);
  HlPose pose = hl_leg_pose(leg, ice, time);
  HlSet listed = hl_union(hl_pick_int(on, field->stones, 0));
  if (hl_any(time != leg->start)) hl_sift(field, leg, &pose, stones, listed, time != leg->start);
  search->time = hl_pick(on & (field->stones == 0), INFINITY, search->time);
  on &= hl_not(field->stones == 0);
  if (!hl_any(on)) return;

  HlNearest nearest = hl_nearest(field, &pose, stones, listed);
  if (hl_any(on & (nearest.squared < HL_SQUARED_TOUCH))) {
    hl_find_contact(search, field, &pose, stones, listed, on);
    on &= hl_not(search->certain);
    if (!hl_any(on)) return;
  }

  HlSighting stone = hl_sight(leg, &pose, nearest.offset);
  HlStretch ahead = hl_look_ahead(leg, ice, &pose, stone.distance);
  HlReal grip, run = hl_clear_run(&stone, &ahead, &grip),
               wide = 1.5 * run + (HL_DIAMETER + HL_TOUCHING);
  HlMask alone = nearest.next_squared > wide * wide;
  /* A tie for nearest is always crowded, so it does not matter which of the two was taken. */
  HlReal near = run + (HL_DIAMETER + HL_TOUCHING);
  HlMask crowded = on & (nearest.next_squared < near * near);
  if (hl_any(crowded))
    run = hl_pick(crowded, hl_clear_of_all(field, leg, &pose, stones, &ahead, crowded), run);

  HlReal speed = hl_sqrt(hl_max(pose.speed * pose.speed - 2 * ahead.least_slowing * run, 0));
  HlReal seconds = 2 * run / (pose.speed + speed), last = hl_bounds_last(leg, ice, &pose);
  hl_step_search(search, hl_min(seconds, last), on);

  /* When the bounds have all but met, looking again would only confirm the hit. */
  HlReal curved = (ahead.most_curvature - ahead.least_curvature) +
                  ahead.most_curvature * ahead.most_curvature * run;
  HlReal doubt =
      curved * run * run + (ahead.most_slowing - ahead.least_slowing) * seconds * seconds;
  HlMask sure =
      on & alone & (doubt < HL_TOUCHING) & (seconds < last) & (hl_min(grip, stone.ahead) > 0.01);
  hl_end_search(search, speed * grip * (1 / HL_DIAMETER), sure);
  field->obstacle = hl_pick_int(sure, nearest.index, field->obstacle);
}
