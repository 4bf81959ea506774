/* The state of one shot in each lane. Each lane has its own clock.
 *
 * A moving stone is kept in a slot, and not under its own index. So lanes whose shooters hit
 * different stones still do the same thing to the same slots, and share the work. */
#pragma once

#include "lanes.h"
#include "physics/shot/probe_field.h"

typedef struct {
  HlLeg leg;
  HlInt stone;    /* the set of the one stone in this slot */
  HlMask changed; /* its leg has begun or ended since the searches were last renewed */

  HlSearch search; /* among the resting stones */
  HlField field;
  HlInt surveyed; /* the field as that search began */
} Mover;

/* Few shots have more stones than this moving at once. */
enum { SLOTS = 8 };

typedef struct {
  const HlLaneHouse *house;
  HlSet slots; /* those that hold a moving stone in any lane */
  HlReal now;
  HlVec stones[HL_MAX_STONES]; /* where the resting ones are */
  HlInt resting, touched, removed;
  HlInt struck, stopped; /* since the searches were last renewed */
  HlMask unfinished;
  Mover movers[SLOTS];
  HlSearch pairs[SLOTS][SLOTS]; /* the higher slot comes first */
} Rink;

/* The slots under this one that are in use. */
static inline HlSet slots_below(const Rink *rink, int slot) {
  return rink->slots & (hl_only(slot) - 1);
}
