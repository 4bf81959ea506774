/* Stones at rest: a position to play from, or to count. */
#pragma once

#include "physics/ice/dimensions.h"
#include "physics/math/vec.h"

typedef struct {
  HlVec position;
  int id;
  HoglineTeam team;
} HlStone;

typedef struct {
  int count;
  HlStone stones[HOGLINE_MAX_STONES];
} HlLayout;

/* m. Typed and imported positions overlap a little. More than this is a mistake. */
#define HL_MOST_OVERLAP 0.01

static inline bool hl_too_close(HlVec a, HlVec b) {
  const double typed_rounding = 1e-12, least = HL_DIAMETER - HL_MOST_OVERLAP - typed_rounding;
  HlVec between = hl_sub(a, b);
  return hl_dot(between, between) < least * least;
}

typedef struct {
  int a, b;
  double depth; /* m; zero or less when nothing overlaps */
} HlOverlap;

HlOverlap hl_deepest_overlap(const HlLayout *layout);
/* Eases small overlaps apart. With `lines`, no stone is pushed out of play. */
void hl_ease_apart(HlLayout *layout, bool lines);
/* The index of the stone with this id, or -1. */
int hl_find_stone(const HlLayout *layout, int id);
/* One more than the highest id. */
int hl_next_id(const HlLayout *layout);
