/* What brooms.c does for one shot, for the shooter in each lane. */
#pragma once

#include "movers.h"
#include "physics/shot/sweeping.h"

/* Seconds or metres. Rounding could put two things that are this close in either order. */
#define NEARLY_TOGETHER 1e-6

static inline void pass_edge(Rink *rink, HlMask on) {
  Brooms *brooms = &rink->brooms;
  HlReal passed = brooms->edge;
  for (int lane = 0; lane < HL_LANES; lane++)
    if (on[lane])
      brooms->edge[lane] =
          brooms->next[lane] < brooms->end[lane] ? *brooms->next[lane]++ : INFINITY;
  rink->unfinished |= on & (brooms->edge < passed + NEARLY_TOGETHER);
}

/* When the brooms must come up for want of budget. The event loop works this out again after every
 * event, and its last bits depend on when that was. */
static inline HlReal budget_time(const Rink *rink, HlMask on) {
  const HlLeg *leg = &rink->movers[0].leg;
  double budget = rink->ice->knobs.sweep_budget;
  HlReal now = hl_pick(on, rink->now, leg->start);
  HlReal left = budget - hl_min(rink->brooms.spent + hl_sweeping_cost(leg, rink->ice, now), budget);
  HlMask spent = left < HL_LAST_OF_BUDGET;
  return hl_pick(spent, now,
                 hl_max(hl_time_to_spend(leg, rink->ice, now, left, on & hl_not(spent)), now));
}

/* Call after every event. `relaunched` is where it gave the shooter a new leg. */
STAGE void time_brooms(Rink *rink, HlMask on, HlMask relaunched) {
  Brooms *brooms = &rink->brooms;
  const HlLeg *leg = &rink->movers[0].leg;
  HlMask running =
      brooms->waiting & leg->moving & (rink->movers[0].stone == hl_only(rink->count - 1));
  brooms->down &= running;
  HlReal edge = hl_time_at(leg, rink->ice, brooms->edge, relaunched & running & brooms->in_metres);
  edge = hl_max(hl_pick(brooms->in_metres, edge, brooms->edge), rink->now);
  edge = hl_pick(relaunched, edge, brooms->edge_time);
  brooms->edge_time = hl_pick(running & (edge < leg->end), edge, INFINITY);

  on &= brooms->down;
  HlReal time =
      hl_any(on) ? hl_pick(on, budget_time(rink, on), brooms->budget_time) : brooms->budget_time;
  brooms->budget_time = hl_pick(brooms->down & (time < leg->end), time, INFINITY);
  rink->sweeping = hl_any(running);
}

/* The lanes never learn when a stone crossed a line, which is an event too. */
STAGE HlMask has_any_left_play(Rink *rink, HlMask on) {
  HlMask left = on & (rink->removed != 0);
  HL_EACH (slot, rink->slots & ~hl_only(0)) {
    const HlLeg *leg = &rink->movers[slot].leg;
    HlMotion motion;
    if (hl_any(on & leg->moving)) left |= arrive(rink, leg, &motion, on & leg->moving);
  }
  return left;
}

/* The shooter's leg ends now, with this motion. In the lanes that are `due`, the brooms end it. */
STAGE void move_brooms(Rink *rink, const HlMotion *motion, HlMask on, HlMask due) {
  Brooms *brooms = &rink->brooms;
  const HlLeg *leg = &rink->movers[0].leg;
  const HoglineKnobs *knobs = &rink->ice->knobs;
  HlReal cost = knobs->sweep_unit == HOGLINE_SECONDS ? rink->now - leg->start
                                                     : motion->travelled - leg->from.travelled;
  brooms->spent += hl_pick(on & brooms->down, cost, 0);
  if (!hl_any(due)) return;

  HlMask hangs_on_budget = due & (brooms->budget_time < rink->now + NEARLY_TOGETHER);
  HlMask exhausted = due & (brooms->budget_time == rink->now);
  if (hl_any(hangs_on_budget)) {
    rink->unfinished |= has_any_left_play(rink, hangs_on_budget);
    rink->unfinished |= exhausted & (knobs->sweep_budget - brooms->spent >= HL_LAST_OF_BUDGET);
  }
  brooms->down ^= due;
  pass_edge(rink, due & hl_not(exhausted));
  brooms->waiting &= hl_not(exhausted) & (brooms->down | (brooms->edge < INFINITY));
}

/* Until the shooter could reach a stone there is nothing to search for, and most sweeping is over
 * by then. `open_ice` is the metres from release to the nearest. */
static inline void sweep_open_ice(Rink *rink, double open_ice) {
  const Brooms *brooms = &rink->brooms;
  const HlLeg *leg = &rink->movers[0].leg;
  for (HlMask on = hl_not((HlMask){0}); rink->sweeping;) {
    HlReal time = hl_min(brooms->edge_time, brooms->budget_time), before = rink->now;
    on &= (time < INFINITY) & hl_not(rink->unfinished);
    if (!hl_any(on)) return;
    HlMotion motion;
    rink->now = hl_pick(on, time, before);
    on &= hl_not(arrive(rink, leg, &motion, on));
    on &= motion.travelled < open_ice;
    rink->now = hl_pick(on, time, before);
    if (!hl_any(on)) return;
    move_brooms(rink, &motion, on, on);
    launch(rink, 0, &motion, on);
    time_brooms(rink, on, on);
  }
}
