/* What events.c does for one shot, for a shot in each lane. A round takes lanes to their own next
 * events, and those whose events are of one kind go through it together. */
#pragma once

#include "coasting.h"
#include "physics/shot/contact.h"
#include "searches.h"
#include "sweepers.h"

/* A shot that goes on longer than this would keep the other lanes waiting. */
enum { MOST_ROUNDS = 200 };

/* Ends the slides that are next to end, and returns those lanes. */
static inline HlMask stop_stones(Rink *rink, const Next *next, HlMask on) {
  HlMask stopped = {0};
  HL_EACH (slot, hl_union(next->slots & on)) {
    const HlLeg *leg = &rink->movers[slot].leg;
    HlMask stopping =
        on & hl_holds(next->slots, slot) & (leg->end == next->time) & is_last_leg(rink, leg);
    if (hl_any(stopping)) finish_slide(rink, slot, stopping);
    stopped |= stopping;
  }
  rink->now = hl_pick(stopped, next->time, rink->now);
  return stopped;
}

/* The one or two stones of each lane's event. */
typedef struct {
  HlMotion motions[2];
  HlInt slots[2]; /* sets of one slot, or of none */
} Parties;

/* Brings the movers to the present. Lanes where one proves to be a ghost are turned off. */
static inline void gather(Rink *rink, Parties *parties, HlInt slots, HlMask *on) {
  HlSet listed = hl_union(slots);
  parties->slots[0] = slots & -slots;
  parties->slots[1] = slots ^ parties->slots[0];
  HL_EACH (slot, listed) {
    HlMask involved = hl_holds(slots, slot), first = hl_holds(parties->slots[0], slot);
    HlMotion later, *motion = slot == hl_first(listed) ? &parties->motions[0] : &later;
    HlMask ghost = arrive(rink, &rink->movers[slot].leg, motion, involved);
    if (motion == &later) {
      take_lanes(&parties->motions[0], &later, sizeof later, first);
      take_lanes(&parties->motions[1], &later, sizeof later, involved & hl_not(first));
    }
    if (hl_any(ghost)) discard(rink, slot, ghost);
    *on &= hl_not(ghost);
  }
}

/* Takes the resting stones that are hit off the ice, as the second party. */
static inline void lift(Rink *rink, Parties *parties, HlMask *on) {
  HlMask striking = *on & (parties->slots[1] == 0);
  if (!hl_any(striking)) return;
  HlInt index = HL_INT(0);
  HL_EACH (slot, hl_union(parties->slots[0] & striking)) {
    index |= rink->movers[slot].field.obstacle & striking & hl_holds(parties->slots[0], slot);
  }
  HlInt stone = (HL_INT(1) << index) & striking;
  HlVec *position = &parties->motions[1].position;
  HL_EACH (each, hl_union(stone)) {
    *position = hl_pick_vec(hl_holds(stone, each), rink->stones[each], *position);
  }
  rink->resting &= ~stone;
  rink->struck |= stone;
  rink->touched |= stone;
  int slot = claim_slot(rink, stone, striking);
  if (slot < SLOTS) parties->slots[1] |= hl_only(slot) & striking;
  /* A plan goes on if the shooter is set moving again. */
  HlMask too_hard =
      slot < SLOTS ? rink->brooms.waiting & hl_holds(stone, rink->count - 1) : striking;
  rink->unfinished |= too_hard;
  *on &= hl_not(too_hard);
}

static inline void collide(Rink *rink, Parties *parties, HlMask on) {
  const HoglineKnobs *knobs = &rink->ice->knobs;
  HlMotion first = parties->motions[0], *second = &parties->motions[1];
  first.turn_left = second->turn_left = HL_REAL(knobs->curl_max_turn);
  hl_collide(knobs, &first, second);
  take_lanes(&parties->motions[0], &first, sizeof first, on);
}

static inline void scatter(Rink *rink, const Parties *parties, HlMask on) {
  HlInt slots = (parties->slots[0] | parties->slots[1]) & on;
  HL_EACH (slot, hl_union(slots)) {
    HlMotion motion = parties->motions[0];
    take_lanes(&motion, &parties->motions[1], sizeof motion, hl_holds(parties->slots[1], slot));
    launch(rink, slot, &motion, hl_holds(slots, slot));
  }
}

/* A contact, the brooms, or the end of turning or spinning: one or two stones begin new legs. */
STAGE void change_legs(Rink *rink, const Next *next, HlMask on) {
  Parties parties;
  HlReal zero = HL_REAL(0);
  parties.motions[1] = (HlMotion){{zero, zero}, {zero + 1, zero}, zero, zero, zero, zero};
  rink->now = hl_pick(on, next->time, rink->now);
  HlMask live = on;
  gather(rink, &parties, next->slots & on, &live);
  HlMask shooter = live & hl_holds(next->slots, 0), meeting = live & next->meeting;
  if (rink->sweeping)
    move_brooms(rink, &parties.motions[0], shooter,
                shooter & hl_not(meeting) & (rink->now < rink->movers[0].leg.end));
  if (hl_any(meeting)) {
    lift(rink, &parties, &meeting);
    collide(rink, &parties, meeting);
  }
  scatter(rink, &parties, live & hl_not(rink->unfinished));
  if (rink->sweeping) time_brooms(rink, on, shooter);
}

/* Returns false once every lane has finished. A stop is quick and a new leg is not, so lanes that
 * need one wait until no stone is about to stop, and share the work. */
static inline bool play_round(Rink *rink) {
  renew_searches(rink);
  Next next = find_next(rink);
  HlMask live = (next.time >= 0) & hl_not(rink->unfinished);
  HlMask last = only_stopping(rink, live & next.clear);
  HL_EACH (slot, hl_any(last) ? rink->slots : 0) {
    HlMask on = last & rink->movers[slot].leg.moving;
    if (hl_any(on)) finish_slide(rink, slot, on);
  }
  live &= hl_not(last);
  if (!hl_any(live)) return false;
  HlMask stopped = stop_stones(rink, &next, live & hl_not(next.meeting));
  if (!hl_any(stopped))
    change_legs(rink, &next, live);
  else if (rink->sweeping)
    time_brooms(rink, stopped, (HlMask){0});
  return true;
}

STAGE void play_out(Rink *rink) {
  for (int round = 0; round < MOST_ROUNDS && play_round(rink); round++) {
  }
  HL_EACH (slot, rink->slots) {
    rink->unfinished |= rink->movers[slot].leg.moving;
  }
}
