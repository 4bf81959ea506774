/* What a collision does to two stones. Swapping them changes nothing. */
#pragma once

#include "leg.h"

/* m/s. A fudge: real stones can lean on each other, but as events that would be endless. */
#define HL_LEAST_PARTING_SPEED 1e-3

static inline HlVec hl_velocity(const HlMotion *motion) {
  return hl_scale(motion->heading, motion->speed);
}

/* A motion keeps its old heading at zero speed, where a velocity has none. */
static inline void hl_set_velocity(HlMotion *motion, HlVec velocity) {
  motion->speed = hl_length(velocity);
  motion->heading = hl_pick_vec(motion->speed >= HL_REST_SPEED,
                                hl_scale(velocity, 1 / motion->speed), motion->heading);
}

static inline void hl_rebound(HlMotion *motion, HlVec push, HlReal rub) {
  hl_set_velocity(motion, hl_add(hl_velocity(motion), push));
  motion->spin -= rub * (2 / HL_RADIUS);
}

static inline void hl_collide(const HoglineKnobs *knobs, HlMotion *a, HlMotion *b) {
  HlVec normal = hl_unit(hl_sub(b->position, a->position)), tangent = hl_left_of(normal);
  HlVec relative = hl_sub(hl_velocity(a), hl_velocity(b));
  a->spin *= knobs->spin_retention;
  b->spin *= knobs->spin_retention;

  HlReal closing = hl_dot(relative, normal);
  HlReal press = (closing + hl_max(knobs->restitution * closing, HL_LEAST_PARTING_SPEED)) / 2;
  /* A sixth of the slip stops the two rims sliding on each other, if friction allows so much. */
  HlReal slip = hl_dot(relative, tangent) + HL_RADIUS * (a->spin + b->spin);
  HlReal grip = knobs->contact_friction * press, rub = hl_clamp(slip * (1.0 / 6), -grip, grip);

  HlVec push = hl_add(hl_scale(normal, press), hl_scale(tangent, rub));
  hl_rebound(a, hl_negate(push), rub);
  hl_rebound(b, push, rub);
}
