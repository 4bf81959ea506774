/* A house as its features are worked out from it, for any number of lanes. */
#pragma once

#include "count.h"
#include "feature_list.h"

/* m. How far from the tee a stone can be and still bite. */
#define HL_HOUSE_EDGE (HL_HOUSE_RADIUS + HL_RADIUS)

typedef struct {
  const HlVec *stones;
  int count;
  HlInt in_play, ours; /* sets */
} HlHouse;

/* One of a side's best stones. If there is none, its distance is infinite. */
typedef struct {
  HlVec position;
  HlReal distance;
} HlRanked;

typedef struct {
  HlInt stones, in_house; /* sets */
  HlRanked best[HL_BEST_STONES];
  HlReal *features, *tactics;
} HlSide;

/* 1 at the middle, and falling to 0 at `reach` from it. */
static inline HlReal hl_nearness(HlReal offset, double reach) {
  return hl_max(1 - hl_abs(offset) * (1 / reach), 0);
}

static inline void hl_add_where(HlReal *feature, HlMask where, HlReal amount) {
  *feature += hl_pick(where, amount, 0);
}
static inline void hl_raise_where(HlReal *feature, HlMask where, HlReal to) {
  *feature = hl_max(*feature, hl_pick(where, to, 0));
}
