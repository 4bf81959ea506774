/* What a network can see of a house. Users' weights depend on these, so one is never changed, and a
 * new one goes at the end. Lengths are in metres. near(d, reach) is 1 - |d| / reach, or 0 if that
 * is negative, and edge is 1.974, the furthest that a stone can bite from. */
#pragma once

/* Of each of a side's best stones in the house. They are 0 if there is no such stone. */
enum {
  HL_IS_IN_HOUSE,
  HL_CLOSENESS,  /* near(distance from the tee, edge) */
  HL_ON_BUTTON,  /* near(distance from the tee, 0.5) */
  HL_DEPTH,      /* x / edge */
  HL_ON_CENTRE,  /* near(y, 0.6) */
  HL_COUNTS,     /* 1 if none of the other side's stones is closer */
  HL_BEHIND_ONE, /* 1 if exactly one is */
  /* The best cover by a stone over 0.2 in front: 1 within 0.06 to the side, and 0 from 0.4. */
  HL_OWN_COVER,
  HL_OTHER_COVER,
  /* The best backing by a stone over 0.1 behind, and d away: (0.29 - |dy|) / d. */
  HL_OWN_BACKING,
  HL_OTHER_BACKING,
  HL_PER_STONE
};

enum { HL_BEST_STONES = 3 };

/* Of a side as a whole, after those. */
enum {
  /* (0.4 + 0.6 |dx| / d) / (1 + d^2 / 2), of its best stone and its second or third, d apart. */
  HL_DOUBLE = HL_BEST_STONES * HL_PER_STONE,
  HL_BY_SHOT_ROCK,  /* the same, of its best stone and the other side's shot rock */
  HL_CENTRE_GUARDS, /* the sum, over its guards, of near(y, 0.5) */
  HL_CORNER_GUARDS, /* of near(|y| - 0.9, 0.7) */
  HL_TIGHT_GUARDS,  /* and of near(y, 1.5) (x + 5) / 3, for x over -5 */
  HL_GUARDS,        /* its stones outside the house with x < 0 */
  HL_COUNT,         /* the points that it lies, or 0 */
  HL_IN_HOUSE,
  HL_TOTAL_CLOSENESS,
  HL_COVERED, /* its stones in the house that are hidden, as skip.isCovered has it */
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
