/* Who is to be swept, and how much of the shot's one budget is left. */
#pragma once

#include "watch.h"

/* When to sweep the shooter: rising edges, at which the brooms go down and up by turns.
 * The caller owns them, and they must outlive the shot. */
typedef struct {
  const double *edges;
  int count;
  HoglineUnit unit;
} HlPlan;

typedef struct {
  HlPlan plan;
  int edges_passed;
  HlSet called; /* swept on request, whatever the plan says */
  HlSet down;   /* being swept now */
  double budget;
  double spent;      /* on finished legs */
  double check_time; /* the budget cannot run out before this */
  bool exhausted;
} HlBrooms;

void hl_brooms_reset(HlBrooms *brooms, double budget);
void hl_brooms_follow(HlBrooms *brooms, HlPlan plan);
/* Sorts and merges pairs of (from, to) in place, drops empty ones, and returns how many edges
 * remain. */
int hl_merge_windows(double *edges, int count);
/* A shot's plan. If it has a policy, the plan that this comes to is kept in `edges`. */
HlPlan hl_plan_for(const HoglineIce *ice, const HoglineShot *shot, double edges[2]);

/* The stones that should be swept, of those that are moving. */
HlSet hl_brooms_wanted(const HlBrooms *brooms, HlSet shooter);
/* When the plan next changes, or infinity if not on the shooter's present leg. */
double hl_brooms_next_edge(const HlBrooms *brooms, const HlLeg *shooter, const HoglineIce *ice);

/* Charges a leg that ends at `time`. */
void hl_brooms_charge(HlBrooms *brooms, const HlLeg *leg, const HoglineIce *ice, double time);
double hl_brooms_used(const HlBrooms *brooms, const HlLeg legs[], const HoglineIce *ice,
                      double time);
/* Call when a leg has changed, and at check_time. */
void hl_brooms_check(HlBrooms *brooms, const HlLeg legs[], const HoglineIce *ice, double time);
