/* What events.c does for one shot, for a shot in each lane. Every round takes each lane to its own
 * next event, and the lanes whose events are of one kind go through it together. */
#include "ghosts.h"
#include "physics/judge/count.h"
#include "physics/shot/contact.h"
#include "searches.h"

/* A shot that goes on longer than this would keep the other lanes waiting. */
enum { MOST_ROUNDS = 100 };

/* Each of these is compiled once, with all that it calls inlined. */
#define STAGE static __attribute__((noinline, flatten))

static inline void halt(Mover *mover, HlMask on) {
  mover->leg.moving &= hl_not(on);
  mover->leg.end = hl_pick(on, INFINITY, mover->leg.end);
  mover->changed |= on;
}

static inline void discard(Rink *rink, Mover *mover, HlMask on) {
  rink->removed |= mover->stone & on;
  halt(mover, on);
}

static inline void come_to_rest(Rink *rink, Mover *mover, HlVec position, HlMask on) {
  HlInt stopped = mover->stone & on;
  HL_EACH (stone, hl_union(stopped)) {
    rink->stones[stone] = hl_pick_vec(hl_holds(stopped, stone), position, rink->stones[stone]);
  }
  rink->resting |= stopped;
  rink->stopped |= stopped;
  halt(mover, on);
}

/* A leg is nothing but vectors, so it can be mixed as a list of them. */
static inline void take_lanes(HlLeg *leg, const HlLeg *from, HlMask on) {
  typedef HlReal __attribute__((may_alias)) Part;
  Part *kept = (Part *)leg;
  const Part *taken = (const Part *)from;
  for (size_t i = 0; i < sizeof *leg / sizeof(Part); i++) kept[i] = hl_pick(on, taken[i], kept[i]);
}

STAGE void launch(Rink *rink, Mover *mover, const HlMotion *motion, HlMask on) {
  HlMotion masked = *motion;
  masked.speed = hl_pick(on, motion->speed, 0);
  if (hl_any(mover->leg.moving & hl_not(on))) {
    HlLeg fresh;
    hl_leg_begin(&fresh, rink->house->ice, &masked, rink->now);
    take_lanes(&mover->leg, &fresh, on);
  } else {
    hl_leg_begin(&mover->leg, rink->house->ice, &masked, rink->now);
  }
  mover->changed |= on;
  HlMask dead = on & hl_not(mover->leg.moving);
  if (hl_any(dead)) come_to_rest(rink, mover, motion->position, dead);
}

/* Returns a slot that is empty in these lanes, with this stone in it, or NULL. */
static inline Mover *claim_slot(Rink *rink, HlInt stone, HlMask on) {
  for (int slot = 0; slot < SLOTS; slot++) {
    Mover *mover = &rink->movers[slot];
    if (!(rink->slots & hl_only(slot))) {
      rink->slots |= hl_only(slot);
      mover->leg.moving = (HlMask){0};
      mover->changed = hl_not(mover->leg.moving);
      mover->stone = mover->surveyed = HL_INT(0);
      mover->field = (HlField){0};
      mover->search = (HlSearch){0};
    }
    if (hl_any(mover->leg.moving & on)) continue;
    mover->stone = hl_pick_int(on, stone, mover->stone);
    return mover;
  }
  rink->unfinished |= on;
  return NULL;
}

/* Where a mover is at `time`. If it proves to be a ghost it is discarded, and its lane turned off.
 */
STAGE void arrive(Rink *rink, Mover *mover, HlReal time, HlMotion *motion, HlMask *on) {
  *motion = hl_leg_motion(&mover->leg, rink->house->ice, hl_pick(*on, time, mover->leg.start));
  HlMask ghost = is_ghost(rink, &mover->leg, time, motion->position, *on);
  discard(rink, mover, ghost);
  *on &= hl_not(ghost);
}

/* Takes the stones that are hit off the ice, and returns their slot. */
static inline Mover *lift(Rink *rink, HlInt index, HlMotion *motion, HlMask on) {
  HlInt stone = (HL_INT(1) << (index & on)) & on;
  *motion = (HlMotion){.heading.x = HL_REAL(1)};
  HL_EACH (each, hl_union(stone)) {
    motion->position = hl_pick_vec(hl_holds(stone, each), rink->stones[each], motion->position);
  }
  rink->resting &= ~stone;
  rink->struck |= stone;
  return claim_slot(rink, stone, on);
}

STAGE void meet(Rink *rink, int slot, int other, HlReal time, HlMask on) {
  const HlKnobs *knobs = &rink->house->ice->knobs;
  Mover *first = &rink->movers[slot], *second = other == FIELD ? NULL : &rink->movers[other];
  HlMotion a, b;
  arrive(rink, first, time, &a, &on);
  if (second) arrive(rink, second, time, &b, &on);
  if (!hl_any(on)) return;
  if (!second) second = lift(rink, first->field.obstacle, &b, on);
  if (!second) return;

  rink->now = hl_pick(on, time, rink->now);
  rink->touched |= (first->stone | second->stone) & on;
  a.turn_left = b.turn_left = HL_REAL(knobs->curl_max_turn);
  hl_collide(knobs, &a, &b);
  launch(rink, first, &a, on);
  launch(rink, second, &b, on);
}

static inline HlMask slides_on(const HlLeg *leg) {
  return leg->moving & (leg->stops_turning | leg->stops_spinning);
}

STAGE void end_leg(Rink *rink, Mover *mover, HlMask on) {
  const HlLeg *leg = &mover->leg;
  rink->now = hl_pick(on, leg->end, rink->now);
  HlMask ghost = is_ghost(rink, leg, leg->end, leg->finish, on);
  discard(rink, mover, ghost);
  on &= hl_not(ghost);
  come_to_rest(rink, mover, leg->finish, on & hl_not(slides_on(leg)));
  on &= leg->moving;
  if (!hl_any(on)) return;
  HlMotion motion = hl_leg_motion(leg, rink->house->ice, hl_pick(on, leg->end, leg->start));
  launch(rink, mover, &motion, on);
}

/* The lanes in which all that remains is for stones to stop, so that the order no longer matters.
 * It does for two that end side by side: the search against a resting stone can find a graze that
 * the search between movers let pass. */
static inline HlMask only_stopping(const Rink *rink, HlMask clear) {
  const double apart = HL_DIAMETER + 1e-3;
  HL_EACH (slot, hl_any(clear) ? rink->slots : 0) {
    const HlLeg *leg = &rink->movers[slot].leg;
    clear &= hl_not(slides_on(leg));
    HL_EACH (other, slots_below(rink, slot)) {
      const HlLeg *beside = &rink->movers[other].leg;
      HlVec between = hl_sub(leg->finish, beside->finish);
      clear &= hl_not(leg->moving & beside->moving & (hl_dot(between, between) < apart * apart));
    }
  }
  return clear;
}

/* Returns false once every lane has finished. */
STAGE bool play_round(Rink *rink) {
  renew_searches(rink);
  Next next = find_next(rink);
  HlMask live = (next.time >= 0) & hl_not(rink->unfinished);
  HlMask ending = live & (next.kind == kind_of(0, LEG_END)), meeting = live & hl_not(ending);
  HlMask last = only_stopping(rink, ending & next.clear);
  HL_EACH (slot, rink->slots) {
    const HlLeg *leg = &rink->movers[slot].leg;
    HlMask on = (ending & (leg->end == next.time)) | (last & leg->moving);
    if (hl_any(on)) end_leg(rink, &rink->movers[slot], on);
  }
  for (int lane = 0; hl_any(meeting); lane++) {
    if (!meeting[lane]) continue;
    int kind = (int)next.kind[lane];
    HlMask on = meeting & (next.kind == kind);
    meet(rink, kind / (LEG_END + 1), kind % (LEG_END + 1), next.time, on);
    meeting &= hl_not(on);
  }
  return hl_any(live & hl_not(last));
}

static inline HlVec where_it_was(const HlLaneHouse *house, int stone) {
  return (HlVec){HL_REAL(house->x[stone]), HL_REAL(house->y[stone])};
}

static inline HlReal load(const double values[]) {
  HlReal lanes;
  memcpy(&lanes, values, sizeof lanes);
  return lanes;
}

static inline void deliver(Rink *rink, const HlLaneHouse *house, const HlLaneShots *shots) {
  rink->house = house;
  rink->slots = 0;
  rink->now = HL_REAL(0);
  rink->touched = rink->removed = rink->struck = rink->stopped = rink->unfinished = HL_INT(0);
  rink->resting = HL_INT(hl_only(house->count) - 1);
  for (int stone = 0; stone <= house->count; stone++)
    rink->stones[stone] = where_it_was(house, stone);
  HlMask all = hl_not((HlMask){0});
  HlMotion thrown =
      hl_release(&house->ice->knobs, load(shots->speed), load(shots->broom), load(shots->turn));
  launch(rink, claim_slot(rink, HL_INT(hl_only(house->count)), all), &thrown, all);
}

static inline void judge(Rink *rink, HlLaneShots *shots) {
  const HlLaneHouse *house = rink->house;
  int shooter = house->count;
  HlMask foul = hl_not((rink->removed & house->protected_stones) == 0), gone = foul;
  if (house->lines) {
    HlMask saved = house->strict_hog ? (HlMask){0} : hl_holds(rink->touched, shooter);
    gone |= hl_short_of_hog_line(rink->stones[shooter]) & hl_not(saved);
  }
  HlInt in_play = (rink->resting | foul) & ~(gone & hl_only(shooter)), red = HL_INT(house->red);
  HlReal squared[HL_MAX_STONES];
  for (int stone = 0; stone <= shooter; stone++) {
    HlVec position = hl_pick_vec(foul, where_it_was(house, stone), rink->stones[stone]);
    squared[stone] = hl_pick(hl_holds(in_play, stone), hl_dot(position, position), INFINITY);
    memcpy(shots->squared[stone], &squared[stone], sizeof(HlReal));
  }
  for (int lane = 0; lane < HL_LANES; lane++) red[lane] |= (HlSet)shots->red[lane] << shooter;
  HlReal score = hl_count(squared, shooter + 1, red);
  for (int lane = 0; lane < HL_LANES; lane++) {
    shots->red_score[lane] = (int)score[lane];
    shots->unfinished[lane] = rink->unfinished[lane] != 0;
  }
}

#define NAMED(lanes) hl_play_##lanes##_lanes
#define PLAY(lanes) NAMED(lanes)

void PLAY(HL_LANES)(const HlLaneHouse *house, HlLaneShots *shots) {
  Rink rink;
  deliver(&rink, house, shots);
  for (int round = 0; round < MOST_ROUNDS && play_round(&rink); round++) {
  }
  HL_EACH (slot, rink.slots) {
    rink.unfinished |= rink.movers[slot].leg.moving;
  }
  judge(&rink, shots);
}
