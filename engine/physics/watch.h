/* Finds when a stone next meets another stone or a line.
 *
 * Each pair that might meet has a watch, holding a time before which it cannot. A watch is moved
 * on, in steps that cannot tunnel, only when it could be the next event. The steps depend on the
 * two legs alone: not on other stones, the order of the list, or how far ahead anyone asked. */
#pragma once

#include "dimensions.h"
#include "leg.h"

/* An obstacle is a stone's index or one of these. */
enum { HL_LEFT_SIDE = HL_MAX_STONES, HL_RIGHT_SIDE, HL_BACK, HL_OBSTACLE_COUNT };

typedef struct {
  double time;
  double closing; /* m/s, once certain */
  uint8_t stone, obstacle;
  bool certain; /* they meet at `time` */
} HlWatch;

typedef struct {
  int count;
  HlWatch list[HL_MAX_STONES * (HL_MAX_STONES - 1) / 2 +
               HL_MAX_STONES * (HL_OBSTACLE_COUNT - HL_MAX_STONES)];
} HlWatches;

/* A set of stones: bit i is the stone at index i. */
typedef unsigned HlSet;

static inline HlSet hl_only(int index) { return 1U << index; }
static inline int hl_first(HlSet set) { return __builtin_ctz(set); }
/* Declares `index`, and runs the block for each member of the set. */
#define HL_EACH(index, set)                                                                        \
  for (int left_ = (int)(set), (index) = 0; left_ && ((index) = hl_first((HlSet)left_), 1);        \
       left_ &= left_ - 1)

/* Drops every watch that involves one of these stones. */
void hl_unwatch(HlWatches *watches, HlSet stones);
/* Watches a stone from the start of its leg. */
void hl_watch_stones(HlWatches *watches, const HlLeg legs[], int stone, HlSet others);
void hl_watch_lines(HlWatches *watches, const HlLeg legs[], int stone);

/* The first meeting at or before `horizon`, or NULL. At one instant contacts come before lines,
 * then the fastest closing, then by position. */
const HlWatch *hl_next_meeting(HlWatches *watches, const HlLeg legs[], const HlIce *ice,
                               double horizon);
