/* Finds each lane's next event. Searches begin exactly when watch.c would begin them, so they take
 * the same steps. */
#pragma once

#include "physics/shot/probe_pair.h"
#include "rink.h"

/* A slot's contact with a resting stone, or the end of its leg. */
enum { FIELD = SLOTS, LEG_END };

typedef struct {
  HlReal time;
  HlMask clear; /* no stone will meet another on the legs that they have */
  HlInt kind;   /* as `kind_of` gives it. Legs may end together, so there the slot is 0. */
} Next;

static inline int64_t kind_of(int slot, int other) { return (int64_t)slot * (LEG_END + 1) + other; }

static inline void restart(HlSearch *search, HlReal time, HlMask on) {
  search->time = hl_pick(on, time, search->time);
  search->certain &= hl_not(on);
}

static inline void renew_field(Rink *rink, Mover *mover) {
  const HlLeg *leg = &mover->leg;
  HlMask stale = mover->changed | hl_not((mover->surveyed & rink->struck) == 0);
  if (hl_any(leg->moving & hl_not(stale | (rink->stopped == 0))))
    stale |= hl_obstructed(leg, rink->stones, rink->stopped);
  if (!hl_any(stale)) return;
  HlInt field = rink->resting & stale & leg->moving;
  if (hl_any(stale & leg->moving))
    field = hl_in_the_way(leg, rink->stones, rink->house->count + 1, field);
  mover->field.stones = hl_pick_int(stale, field, mover->field.stones);
  mover->surveyed = hl_pick_int(stale, field, mover->surveyed);
  restart(&mover->search, hl_pick(field == 0, INFINITY, rink->now), stale);
}

static inline void renew_pair(Rink *rink, HlSearch *search, const Mover *a, const Mover *b) {
  HlMask stale = a->changed | b->changed, possible = stale & a->leg.moving & b->leg.moving;
  if (hl_any(possible)) possible &= hl_may_meet(&a->leg, &b->leg);
  restart(search, hl_pick(possible, rink->now, INFINITY), stale);
}

static inline void renew_searches(Rink *rink) {
  HL_EACH (slot, rink->slots) {
    if (!hl_any(rink->movers[slot].leg.moving)) rink->slots &= ~hl_only(slot);
  }
  HL_EACH (slot, rink->slots) {
    Mover *mover = &rink->movers[slot];
    renew_field(rink, mover);
    HL_EACH (other, slots_below(rink, slot)) {
      renew_pair(rink, &rink->pairs[slot][other], mover, &rink->movers[other]);
    }
  }
  HL_EACH (slot, rink->slots) {
    rink->movers[slot].changed = (HlMask){0};
  }
  rink->struck = rink->stopped = HL_INT(0);
}

static inline HlMask undecided(const HlSearch *search, const Next *next) {
  return hl_not(search->certain) & (search->time <= next->time);
}

static inline void consider(Rink *rink, const HlSearch *search, int64_t kind, Next *next) {
  rink->unfinished |= search->time == next->time;
  next->clear &= search->time == INFINITY;
  next->kind = hl_pick_int(search->time < next->time, kind, next->kind);
  next->time = hl_min(search->time, next->time);
}

/* In a lane that has nothing more to do, the time is negative. */
static inline Next find_next(Rink *rink) {
  const HlIce *ice = rink->house->ice;
  Next next = {HL_REAL(INFINITY), hl_not((HlMask){0}), HL_INT(kind_of(0, LEG_END))};
  HL_EACH (slot, rink->slots) {
    next.time = hl_min(next.time, rink->movers[slot].leg.end);
  }
  next.time = hl_pick(rink->unfinished | (next.time == INFINITY), -1, next.time);
  HL_EACH (slot, rink->slots) {
    Mover *mover = &rink->movers[slot];
    for (HlMask on; hl_any(on = undecided(&mover->search, &next));)
      hl_probe_field(&mover->search, &mover->field, &mover->leg, rink->stones, ice, on);
    consider(rink, &mover->search, kind_of(slot, FIELD), &next);
  }
  HL_EACH (slot, rink->slots) {
    HL_EACH (other, slots_below(rink, slot)) {
      HlSearch *search = &rink->pairs[slot][other];
      for (HlMask on; hl_any(on = undecided(search, &next));)
        hl_probe_pair(search, &rink->movers[slot].leg, &rink->movers[other].leg, ice, on);
      consider(rink, search, kind_of(slot, other), &next);
    }
  }
  return next;
}
