/* Finds each lane's next event. Searches begin exactly when watch.c would begin them, so they take
 * the same steps. */
#pragma once

#include "physics/shot/probe_pair.h"
#include "rink.h"

typedef struct {
  HlReal time;    /* negative in a lane that has nothing more to do */
  HlInt slots;    /* the set of the one or two movers that it happens to */
  HlMask meeting; /* two movers meet, or one meets a resting stone */
  HlMask clear;   /* no stone will meet another on the legs that they have */
} Next;

static inline void restart(HlSearch *search, HlReal time, HlMask on) {
  search->time = hl_pick(on, time, search->time);
  search->certain &= hl_not(on);
}

static inline void renew_field(Rink *rink, Mover *mover) {
  const HlLeg *leg = &mover->leg;
  HlMask stale = mover->changed | hl_not((mover->surveyed & rink->struck) == 0);
  HlInt stopped = rink->stopped & leg->moving & hl_not(stale);
  if (hl_any(stopped != 0)) stale |= hl_obstructed(leg, rink->stones, stopped);
  if (!hl_any(stale)) return;
  HlInt field = rink->resting & stale & leg->moving;
  if (hl_any(field != 0)) field = hl_in_the_way(leg, rink->stones, rink->count, field);
  mover->field.stones = hl_pick_int(stale, field, mover->field.stones);
  mover->surveyed = hl_pick_int(stale, field, mover->surveyed);
  restart(&mover->search, hl_pick(field == 0, INFINITY, rink->now), stale);
}

static inline void renew_pair(Rink *rink, int slot, int other) {
  const Mover *a = &rink->movers[slot], *b = &rink->movers[other];
  HlMask stale = a->changed | b->changed, possible = stale & a->leg.moving & b->leg.moving;
  if (hl_any(possible)) possible &= hl_may_meet(&a->leg, &b->leg);
  HlSearch *search = &rink->pairs[slot][other];
  if (!(rink->partners[slot] & hl_only(other))) {
    if (!hl_any(possible)) return;
    rink->partners[slot] |= hl_only(other);
    search->time = HL_REAL(INFINITY), search->closing = HL_REAL(0), search->certain = (HlMask){0};
  }
  restart(search, hl_pick(possible, rink->now, INFINITY), stale);
}

STAGE void renew_searches(Rink *rink) {
  HL_EACH (slot, rink->changed) {
    if (!hl_any(rink->movers[slot].leg.moving)) rink->slots &= ~hl_only(slot);
  }
  HL_EACH (slot, rink->slots) {
    renew_field(rink, &rink->movers[slot]);
    rink->partners[slot] &= rink->slots;
    HL_EACH (other,
             slots_below(rink, slot) & (rink->changed & hl_only(slot) ? ~0U : rink->changed)) {
      renew_pair(rink, slot, other);
    }
  }
  HL_EACH (slot, rink->changed) {
    rink->movers[slot].changed = (HlMask){0};
  }
  rink->changed = 0;
  rink->struck = rink->stopped = HL_INT(0);
}

static inline HlMask undecided(const HlSearch *search, HlReal horizon) {
  return hl_not(search->certain) & (search->time <= horizon);
}

STAGE void search_field(const Rink *rink, Mover *mover, HlReal horizon) {
  for (HlMask on; hl_any(on = undecided(&mover->search, horizon));)
    hl_probe_field(&mover->search, &mover->field, &mover->leg, rink->stones, rink->ice, on);
}

STAGE void search_pair(const Rink *rink, HlSearch *search, const HlLeg *a, const HlLeg *b,
                       HlReal horizon) {
  for (HlMask on; hl_any(on = undecided(search, horizon));)
    hl_probe_pair(search, a, b, rink->ice, on);
}

static inline HlMask bring_forward(Next *next, HlReal time, HlSet slots) {
  HlMask sooner = time < next->time;
  next->slots = hl_pick_int(sooner, slots, next->slots);
  next->time = hl_min(time, next->time);
  return sooner;
}

static inline void consider(Rink *rink, const HlSearch *search, HlSet slots, Next *next) {
  rink->unfinished |= search->time == next->time;
  next->clear &= search->time == INFINITY;
  next->meeting |= bring_forward(next, search->time, slots);
}

/* Of legs that end at one instant, each has a round of its own. The brooms come after them. */
static inline Next find_next(Rink *rink) {
  Next next = {.time = HL_REAL(INFINITY), .clear = hl_not((HlMask){0})};
  HL_EACH (slot, rink->slots) {
    bring_forward(&next, rink->movers[slot].leg.end, hl_only(slot));
  }
  if (rink->sweeping) {
    HlReal time = hl_min(rink->brooms.edge_time, rink->brooms.budget_time);
    bring_forward(&next, time, hl_only(0));
    next.clear &= time == INFINITY;
  }
  next.time = hl_pick(rink->unfinished | (next.time == INFINITY), -1, next.time);
  HL_EACH (slot, rink->slots) {
    Mover *mover = &rink->movers[slot];
    if (hl_any(undecided(&mover->search, next.time))) search_field(rink, mover, next.time);
    consider(rink, &mover->search, hl_only(slot), &next);
  }
  HL_EACH (slot, rink->slots) {
    HL_EACH (other, rink->partners[slot]) {
      HlSearch *search = &rink->pairs[slot][other];
      if (hl_any(undecided(search, next.time)))
        search_pair(rink, search, &rink->movers[slot].leg, &rink->movers[other].leg, next.time);
      consider(rink, search, hl_only(slot) | hl_only(other), &next);
      if (!hl_any(search->time < INFINITY)) rink->partners[slot] &= ~hl_only(other);
    }
  }
  return next;
}
