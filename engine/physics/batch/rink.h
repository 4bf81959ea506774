/* The state of one shot in each lane. Each lane has its own clock.
 *
 * A moving stone is kept in a slot, and not under its own index. So lanes whose shooters hit
 * different stones still do the same thing to the same slots, and share the work. */
#pragma once

#include "batch.h"
#include "physics/shot/probe_field.h"

/* Each of these is compiled once, with all that it calls inlined. */
#define STAGE static __attribute__((noinline, flatten))

typedef struct {
  HlLeg leg;
  HlInt stone;    /* the set of the one stone in this slot */
  HlMask changed; /* its leg has begun or ended since the searches were last renewed */

  HlSearch search; /* among the resting stones */
  HlField field;
  HlInt surveyed; /* the field as that search began */
} Mover;

/* The shooter begins in the first. Lanes that disagree can need more slots than they have stones.
 */
enum { SLOTS = HOGLINE_MAX_STONES };

/* The shooter's sweepers. */
typedef struct {
  HlMask waiting; /* the plan may yet move the brooms */
  HlMask down, in_metres;
  HlReal edge, spent;
  HlReal edge_time, budget_time;                /* infinite, if not on the shooter's present leg */
  const double *next[HL_LANES], *end[HL_LANES]; /* the edges after this one */
} Brooms;

typedef struct {
  HlReal now;
  HlVec stones[HOGLINE_MAX_STONES]; /* where the resting ones are */
  HlInt resting, removed;
  HlInt touched;         /* while at rest */
  HlInt struck, stopped; /* since the searches were last renewed */
  HlMask unfinished;     /* it met something rare, which only the event loop can settle */

  const HoglineIce *ice;
  int count; /* of stones, with the shooter last */
  bool lines, sweeping;
  HlSet slots;           /* those that hold a moving stone in any lane */
  HlSet changed;         /* those whose `changed` is set in any lane */
  HlSet partners[SLOTS]; /* the lower slots that each might meet, in any lane */

  Brooms brooms;
  Mover movers[SLOTS];
  HlSearch pairs[SLOTS][SLOTS]; /* the higher slot comes first; set only for partners */
} Rink;

/* The slots under this one that are in use. */
static inline HlSet slots_below(const Rink *rink, int slot) {
  return rink->slots & (hl_only(slot) - 1);
}
