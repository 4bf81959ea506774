/* Starts and stops the stones in the slots. */
#pragma once

#include "ghosts.h"

static inline void mark_changed(Rink *rink, int slot, HlMask on) {
  rink->movers[slot].changed |= on;
  rink->changed |= hl_only(slot);
}

static inline void halt(Rink *rink, int slot, HlMask on) {
  HlLeg *leg = &rink->movers[slot].leg;
  leg->moving &= hl_not(on);
  leg->end = hl_pick(on, INFINITY, leg->end);
  mark_changed(rink, slot, on);
}

static inline void discard(Rink *rink, int slot, HlMask on) {
  rink->removed |= rink->movers[slot].stone & on;
  halt(rink, slot, on);
}

static inline void come_to_rest(Rink *rink, int slot, HlVec position, HlMask on) {
  HlInt stopped = rink->movers[slot].stone & on;
  HL_EACH (stone, hl_union(stopped)) {
    rink->stones[stone] = hl_pick_vec(hl_holds(stopped, stone), position, rink->stones[stone]);
  }
  rink->resting |= stopped;
  rink->stopped |= stopped;
  halt(rink, slot, on);
}

/* For a struct that is nothing but vectors, and so can be mixed as a list of them. */
static inline void take_lanes(void *into, const void *from, size_t size, HlMask on) {
  typedef HlReal __attribute__((may_alias)) Part;
  Part *kept = into;
  const Part *taken = from;
#pragma GCC unroll 32
  for (size_t i = 0; i < size / sizeof(Part); i++) kept[i] = hl_pick(on, taken[i], kept[i]);
}

/* Begins a leg now. The motion is spoilt in the other lanes. */
STAGE void launch(Rink *rink, int slot, HlMotion *motion, HlMask on) {
  HlLeg *leg = &rink->movers[slot].leg, fresh;
  HlLeg *begun = hl_any(leg->moving & hl_not(on)) ? &fresh : leg;
  motion->speed = hl_pick(on, motion->speed, 0);
  begun->swept = slot == 0 ? rink->brooms.down : (HlMask){0};
  hl_leg_begin(begun, rink->ice, motion, rink->now);
  if (begun != leg) take_lanes(leg, &fresh, sizeof fresh, on);
  mark_changed(rink, slot, on);
  HlMask dead = on & hl_not(leg->moving);
  if (hl_any(dead)) come_to_rest(rink, slot, motion->position, dead);
}

/* Returns a slot that is empty in these lanes, with this stone in it, or SLOTS if there is none. */
static inline int claim_slot(Rink *rink, HlInt stone, HlMask on) {
  for (int slot = 0; slot < SLOTS; slot++) {
    Mover *mover = &rink->movers[slot];
    if (!(rink->slots & hl_only(slot))) {
      rink->slots |= hl_only(slot);
      rink->partners[slot] = 0;
      mover->leg.moving = mover->search.certain = (HlMask){0};
      mover->changed = hl_not(mover->leg.moving);
      mover->stone = mover->surveyed = mover->field.stones = mover->field.obstacle = HL_INT(0);
      mover->search.time = mover->search.closing = HL_REAL(0);
    }
    if (hl_any(mover->leg.moving & on)) continue;
    mover->stone = hl_pick_int(on, stone, mover->stone);
    return slot;
  }
  return SLOTS;
}

/* Where a mover is now. Returns the lanes in which it proves to be a ghost. */
STAGE HlMask arrive(Rink *rink, const HlLeg *leg, HlMotion *motion, HlMask on) {
  *motion = hl_leg_motion(leg, rink->ice, hl_pick(on, rink->now, leg->start));
  return is_ghost(rink, leg, rink->now, motion->position, on);
}
