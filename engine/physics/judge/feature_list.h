/* What a network can see of a house. docs/judging.md defines each feature. Users' weights depend on
 * them, so one is never changed, and a new one goes at the end. */
#pragma once

/* Of each of a side's best stones. */
enum {
  HL_IS_IN_HOUSE,
  HL_CLOSENESS,
  HL_ON_BUTTON,
  HL_DEPTH,
  HL_ON_CENTRE,
  HL_COUNTS,
  HL_BEHIND_ONE,
  HL_OWN_COVER,
  HL_OTHER_COVER,
  HL_OWN_BACKING,
  HL_OTHER_BACKING,
  HL_PER_STONE
};

enum { HL_BEST_STONES = 3 };

/* Of a side as a whole, after those. */
enum {
  HL_DOUBLE = HL_BEST_STONES * HL_PER_STONE,
  HL_BY_SHOT_ROCK,
  HL_CENTRE_GUARDS,
  HL_CORNER_GUARDS,
  HL_TIGHT_GUARDS,
  HL_GUARDS,
  HL_COUNT,
  HL_IN_HOUSE,
  HL_TOTAL_CLOSENESS,
  HL_COVERED,
  HL_IN_PLAY,
  HL_PER_SIDE
};

/* Ours, and then theirs. */
enum { HL_FEATURE_COUNT = 2 * HL_PER_SIDE };

/* Features are worked out in groups, and a network pays only for those that it reads. */
enum { HL_BEST_GROUP = 1, HL_GUARD_GROUP = 2, HL_COVERED_GROUP = 4, HL_ALL_GROUPS = 7 };

static inline unsigned hl_group_of(int feature) {
  feature %= HL_PER_SIDE;
  if (feature <= HL_BY_SHOT_ROCK) return HL_BEST_GROUP;
  if (feature <= HL_GUARDS) return HL_GUARD_GROUP;
  return feature == HL_COVERED ? HL_COVERED_GROUP : 0;
}

extern const char *const HL_FEATURE_NAMES[HL_FEATURE_COUNT];
