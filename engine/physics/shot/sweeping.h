/* The sums that sweepers do, for any number of lanes. */
#pragma once

#include "leg.h"

/* Seconds or metres. With less than this left the budget is spent. */
#define HL_LAST_OF_BUDGET 1e-9

/* The `travelled` of a moving stone's motion, without the rest of it. */
static inline HlReal hl_travelled_at(const HlLeg *leg, const HoglineIce *ice, HlReal time) {
  HlMask later = (time != leg->start) | (time >= leg->end);
  if (!hl_any(later)) return leg->from.travelled;
  HlReal run = hl_read(ice, hl_ice_place(ice, hl_leg_phase(leg, ice, time)), HL_RUN);
  HlReal left = (run - leg->end_run) * hl_sweep_on(leg, ice).run_scale;
  return leg->from.travelled + hl_pick(later, leg->length - left, 0);
}

/* When a stone will have slid this far, or infinity if not on this leg or not `wanted`. */
static inline HlReal hl_time_at(const HlLeg *leg, const HoglineIce *ice, HlReal travelled,
                                HlMask wanted) {
  wanted &= leg->moving;
  if (!hl_any(wanted)) return HL_REAL(INFINITY);
  HlReal left = leg->length - (travelled - leg->from.travelled);
  HlMask past = travelled <= leg->from.travelled, ahead = wanted & hl_not(past) & (left >= 0);
  HlReal time = hl_pick(wanted & past, leg->start, INFINITY);
  if (!hl_any(ahead)) return time;
  HlSweep sweep = hl_sweep_on(leg, ice);
  HlReal phase =
      hl_ice_phase(ice, HL_RUN, hl_pick(ahead, leg->end_run + left * sweep.pace, -INFINITY));
  return hl_pick(ahead, leg->start + hl_max(leg->start_phase - phase, 0) * sweep.run_scale, time);
}

/* What a swept, moving stone has used of the budget on this leg. */
static inline HlReal hl_sweeping_cost(const HlLeg *leg, const HoglineIce *ice, HlReal time) {
  if (ice->knobs.sweep_unit == HOGLINE_SECONDS) return time - leg->start;
  return hl_travelled_at(leg, ice, time) - leg->from.travelled;
}

/* When it will have used this much more. */
static inline HlReal hl_time_to_spend(const HlLeg *leg, const HoglineIce *ice, HlReal time,
                                      HlReal amount, HlMask wanted) {
  if (ice->knobs.sweep_unit == HOGLINE_SECONDS) return hl_pick(wanted, time + amount, INFINITY);
  return hl_time_at(leg, ice, hl_travelled_at(leg, ice, time) + amount, wanted);
}
