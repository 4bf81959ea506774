#include "brooms.h"

#include <stdlib.h>

#include "policy.h"

void hl_brooms_reset(HlBrooms *brooms, double budget) {
  *brooms =
      (HlBrooms){.budget = budget, .check_time = INFINITY, .exhausted = budget < HL_LAST_OF_BUDGET};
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
    } else if (edges[i] < edges[i + 1]) {
      edges[kept++] = edges[i];
      edges[kept++] = edges[i + 1];
    }
  }
  return kept;
}

HlPlan hl_plan_for(const HoglineIce *ice, const HoglineShot *shot, double edges[2]) {
  const HoglineSweep *sweep = shot->sweep;
  if (!sweep) return (HlPlan){0};
  if (sweep->edge_count > 0) return (HlPlan){sweep->edges, sweep->edge_count, sweep->unit};
  HlPolicy policy = {.run = sweep->run, .holds_line = sweep->through != NULL};
  if (sweep->through) policy.through = (HlVec){sweep->through->x, sweep->through->y};
  HlMotion release = hl_release(&ice->knobs, shot->speed, shot->broom, shot->turn);
  edges[0] = 0;
  edges[1] = hl_metres_to_sweep(ice, &release, &policy);
  return (HlPlan){edges, edges[1] > 0 ? 2 : 0, HOGLINE_METRES};
}

HlSet hl_brooms_wanted(const HlBrooms *brooms, HlSet shooter) {
  return brooms->exhausted ? 0 : brooms->called | (brooms->edges_passed % 2 ? shooter : 0);
}

double hl_brooms_next_edge(const HlBrooms *brooms, const HlLeg *shooter, const HoglineIce *ice) {
  if (brooms->edges_passed == brooms->plan.count) return INFINITY;
  double edge = brooms->plan.edges[brooms->edges_passed];
  if (brooms->plan.unit == HOGLINE_SECONDS) return edge;
  return hl_time_at(shooter, ice, edge, true);
}

static double cost(const HlLeg *leg, const HoglineIce *ice, double time) {
  return leg->moving && leg->swept ? hl_sweeping_cost(leg, ice, time) : 0;
}

void hl_brooms_charge(HlBrooms *brooms, const HlLeg *leg, const HoglineIce *ice, double time) {
  brooms->spent += cost(leg, ice, time);
}

double hl_brooms_used(const HlBrooms *brooms, const HlLeg legs[], const HoglineIce *ice,
                      double time) {
  if (brooms->exhausted) return brooms->budget;
  double used = brooms->spent;
  HL_EACH (stone, brooms->down) {
    used += cost(&legs[stone], ice, time);
  }
  return hl_min(used, brooms->budget);
}

/* Shares what is left among the swept stones, and looks again when the first has used its share.
 * That is exact for one stone, and closes in geometrically for several. */
void hl_brooms_check(HlBrooms *brooms, const HlLeg legs[], const HoglineIce *ice, double time) {
  brooms->check_time = INFINITY;
  if (!brooms->down) return;
  double left = brooms->budget - hl_brooms_used(brooms, legs, ice, time);
  double share = left / __builtin_popcount(brooms->down);
  HL_EACH (stone, brooms->down) {
    if (legs[stone].moving)
      brooms->check_time =
          hl_min(brooms->check_time, hl_time_to_spend(&legs[stone], ice, time, share, true));
  }
  if (left < HL_LAST_OF_BUDGET || brooms->check_time <= time) {
    brooms->exhausted = true;
    brooms->check_time = INFINITY;
  }
}
