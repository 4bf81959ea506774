#include "brooms.h"

#include <stdlib.h>

/* Seconds or metres. With less than this left the budget is spent. */
#define LAST_OF_BUDGET 1e-9

void hl_brooms_reset(HlBrooms *brooms, double budget) {
  *brooms =
      (HlBrooms){.budget = budget, .check_time = INFINITY, .exhausted = budget < LAST_OF_BUDGET};
}

void hl_brooms_follow(HlBrooms *brooms, HlPlan plan) {
  brooms->plan = plan;
  brooms->edges_passed = 0;
  brooms->called = 0;
}

static int by_opening(const void *a, const void *b) {
  return (int)hl_sign(*(const double *)a - *(const double *)b);
}

int hl_merge_windows(double *edges, int count) {
  qsort(edges, (size_t)count / 2, 2 * sizeof *edges, by_opening);
  int kept = 0;
  for (int i = 0; i < count; i += 2) {
    if (kept > 0 && edges[i] <= edges[kept - 1]) {
      edges[kept - 1] = hl_max(edges[kept - 1], edges[i + 1]);
    } else {
      edges[kept++] = edges[i];
      edges[kept++] = edges[i + 1];
    }
  }
  return kept;
}

HlSet hl_brooms_wanted(const HlBrooms *brooms, HlSet shooter) {
  return brooms->exhausted ? 0 : brooms->called | (brooms->edges_passed % 2 ? shooter : 0);
}

double hl_brooms_next_edge(const HlBrooms *brooms, const HlLeg *shooter, const HlIce *ice) {
  if (brooms->edges_passed == brooms->plan.count) return INFINITY;
  double edge = brooms->plan.edges[brooms->edges_passed];
  if (brooms->plan.unit == HL_SECONDS) return edge;
  return hl_time_at(shooter, ice, edge);
}

static double cost(const HlLeg *leg, const HlIce *ice, double time) {
  if (!leg->moving || !leg->swept) return 0;
  if (ice->knobs.sweep_unit == HL_SECONDS) return time - leg->start;
  return hl_motion_at(leg, ice, time).travelled - leg->from.travelled;
}

void hl_brooms_charge(HlBrooms *brooms, const HlLeg *leg, const HlIce *ice, double time) {
  brooms->spent += cost(leg, ice, time);
}

double hl_brooms_used(const HlBrooms *brooms, const HlLeg legs[], const HlIce *ice, double time) {
  if (brooms->exhausted) return brooms->budget;
  double used = brooms->spent;
  HL_EACH (stone, brooms->down) {
    used += cost(&legs[stone], ice, time);
  }
  return hl_min(used, brooms->budget);
}

/* Shares what is left among the swept stones, and looks again when the first has used its share.
 * That is exact for one stone, and closes in geometrically for several. */
void hl_brooms_check(HlBrooms *brooms, const HlLeg legs[], const HlIce *ice, double time) {
  brooms->check_time = INFINITY;
  if (!brooms->down) return;
  double left = brooms->budget - hl_brooms_used(brooms, legs, ice, time);
  double share = left / __builtin_popcount(brooms->down);
  HL_EACH (stone, brooms->down) {
    const HlLeg *leg = &legs[stone];
    if (!leg->moving) continue;
    double used_up = ice->knobs.sweep_unit == HL_SECONDS
                         ? time + share
                         : hl_time_at(leg, ice, hl_motion_at(leg, ice, time).travelled + share);
    brooms->check_time = hl_min(brooms->check_time, used_up);
  }
  if (left < LAST_OF_BUDGET || brooms->check_time <= time) {
    brooms->exhausted = true;
    brooms->check_time = INFINITY;
  }
}
