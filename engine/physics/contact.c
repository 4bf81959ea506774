#include "contact.h"

#include "dimensions.h"

/* m/s. A fudge: real stones can lean on each other, but as events that would be endless. */
#define LEAST_PARTING_SPEED 1e-3

void hl_set_velocity(HlMotion *motion, HlVec velocity) {
  motion->speed = hl_length(velocity);
  if (motion->speed >= HL_REST_SPEED) motion->heading = hl_scale(velocity, 1 / motion->speed);
}

static void rebound(HlMotion *motion, HlVec push, double rub) {
  hl_set_velocity(motion, hl_add(hl_velocity(motion), push));
  motion->spin -= 2 * rub / HL_RADIUS;
}

void hl_collide(const HlKnobs *knobs, HlMotion *a, HlMotion *b) {
  HlVec normal = hl_unit(hl_sub(b->position, a->position)), tangent = hl_left_of(normal);
  HlVec relative = hl_sub(hl_velocity(a), hl_velocity(b));
  a->spin *= knobs->spin_retention;
  b->spin *= knobs->spin_retention;

  double closing = hl_dot(relative, normal);
  double press = (closing + hl_max(knobs->restitution * closing, LEAST_PARTING_SPEED)) / 2;
  /* A sixth of the slip stops the two rims sliding on each other, if friction allows so much. */
  double slip = hl_dot(relative, tangent) + HL_RADIUS * (a->spin + b->spin);
  double grip = knobs->contact_friction * press, rub = hl_clamp(slip / 6, -grip, grip);

  HlVec push = hl_add(hl_scale(normal, press), hl_scale(tangent, rub));
  rebound(a, hl_scale(push, -1), rub);
  rebound(b, push, rub);
}
