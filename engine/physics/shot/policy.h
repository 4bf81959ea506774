/* Turns a sweeping policy into a plan: for how many metres from release the brooms are down. */
#pragma once

#include "sweeping.h"

typedef struct {
  HlReal run;
  HlMask holds_line;
  HlVec through;
} HlPolicy;

/* Each swept metre uses only `sweep_friction` of a metre's run. */
static inline HlReal hl_metres_for_weight(const HoglineIce *ice, HlReal speed, HlReal run) {
  double gain = 1 - ice->knobs.sweep_friction;
  if (gain == 0) return HL_REAL(0);
  HlReal unswept = hl_read(ice, hl_ice_place(ice, hl_phase_at_speed(ice, speed)), HL_RUN);
  return hl_max(run - unswept, 0) / gain;
}

static inline HlReal hl_time_within(const HlLeg *leg, const HoglineIce *ice, HlReal travelled,
                                    HlMask on) {
  return hl_pick(on, hl_min(hl_time_at(leg, ice, travelled, on), leg->end), leg->start);
}

/* How far left of a point, `distance` from release, a leg passes. A leg that ends sooner goes on
 * straight or not at all, so its last heading serves. */
static inline HlReal hl_passes_left(const HlLeg *leg, const HoglineIce *ice, HlVec point,
                                    HlReal distance, HlMask on) {
  HlPose pose = hl_leg_pose(leg, ice, hl_time_within(leg, ice, distance, on));
  return hl_cross(pose.heading, hl_sub(pose.position, point));
}

/* The leg of a stone that is swept for these metres and then left alone. */
static inline void hl_after_sweeping(HlLeg *leg, const HlLeg *swept, const HoglineIce *ice,
                                     HlReal metres, HlMask on) {
  HlMotion motion = hl_leg_motion(swept, ice, hl_time_within(swept, ice, metres, on));
  motion.speed = hl_max(motion.speed, HL_REST_SPEED);
  leg->swept = (HlMask){0};
  hl_leg_begin(leg, ice, &motion, HL_REAL(0));
}

/* Early sweeping moves the line most: by about 1 - (1 - share)², for a share of the way. The miss
 * is nearly straight in that, so false position finds its root in a few steps. */
static inline HlReal hl_metres_for_line(const HoglineIce *ice, const HlMotion *release, HlVec point,
                                        HlMask on) {
  enum { STEPS = 3 };
  on &= (release->speed >= HL_REST_SPEED) & (release->spin != 0);
  if (!hl_any(on)) return HL_REAL(0);
  HlReal distance = hl_distance(point, release->position), inward = hl_sign(release->spin);
  HlLeg leg, swept;
  leg.swept = (HlMask){0};
  hl_leg_begin(&leg, ice, release, HL_REAL(0));
  HlReal low = HL_REAL(0), narrow = inward * hl_passes_left(&leg, ice, point, distance, on);
  on &= narrow > 0;
  if (!hl_any(on)) return HL_REAL(0);

  swept.swept = on;
  hl_leg_begin(&swept, ice, release, HL_REAL(0));
  HlReal high = HL_REAL(1), wide = inward * hl_passes_left(&swept, ice, point, distance, on);
  HlReal metres = hl_pick(on & (wide < narrow), distance, 0);
  on &= wide < 0;
  for (int step = 1; hl_any(on); step++) {
    HlReal effect = low + (high - low) * narrow / (narrow - wide);
    metres = hl_pick(on, distance * (1 - hl_sqrt(hl_max(1 - effect, 0))), metres);
    if (step == STEPS) break;
    hl_after_sweeping(&leg, &swept, ice, metres, on);
    HlReal miss = inward * hl_passes_left(&leg, ice, point, distance, on);
    low = hl_pick(miss > 0, effect, low), narrow = hl_pick(miss > 0, miss, narrow);
    high = hl_pick(miss > 0, high, effect), wide = hl_pick(miss > 0, wide, miss);
  }
  return metres;
}

static inline HlReal hl_metres_to_sweep(const HoglineIce *ice, const HlMotion *release,
                                        const HlPolicy *policy) {
  return hl_max(hl_metres_for_weight(ice, release->speed, policy->run),
                hl_metres_for_line(ice, release, policy->through, policy->holds_line));
}
