/* What a collision does to two stones. */
#pragma once

#include "leg.h"

void hl_collide(const HlKnobs *knobs, HlMotion *a, HlMotion *b);
/* A motion keeps its old heading at zero speed, where a velocity has none. */
void hl_set_velocity(HlMotion *motion, HlVec velocity);

static inline HlVec hl_velocity(const HlMotion *motion) {
  return hl_scale(motion->heading, motion->speed);
}
