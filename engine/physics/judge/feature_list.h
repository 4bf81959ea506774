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

/* Tactics: the shots that a house leaves. First those of each of a side's best stones. Another
 * stone is d away from it, and dy to one side of the line to it from the hack. block(d) is 1 within
 * 0.22, and 0 from 0.38. */
enum {
  HL_MARGIN, /* how much closer it is than the other side's best, in 0.6s, from -1 to 1 */
  HL_WIDTH,  /* |y| / edge */
  /* The lesser, for its left and its right, of the most block(dy -+ (0.12 + 0.03 dx)) by a stone
   * over 0.2 in front. */
  HL_HIDDEN,
  /* The easiest of those to drive onto it: (1 - 1.6 |dy| / d) / (0.8 + 0.6 d). */
  HL_OWN_RAISE,
  HL_OTHER_RAISE,
  /* The sum of near(d, 1.4), over stones more than 0.1 behind it. */
  HL_OWN_JAM,
  HL_OTHER_JAM,
  HL_TACTICS_PER_STONE
};

enum { HL_ZONE_ROWS = 6, HL_ZONE_COLUMNS = 4 };

enum {
  HL_APART = HL_BEST_STONES * HL_TACTICS_PER_STONE, /* its two best stones, in edges */
  HL_STAGGER,                                       /* and their |dx| / d */
  /* The lesser and the greater, for the two turns, of the most block() by a stone beside the path
   * of a draw for shot. That is at |y| = room + 0.62 x / (x - 2.3), where room is 0.8 of what the
   * other side's best stone leaves around the tee, up to 0.48. */
  HL_BOTH_DRAWS_SHUT,
  HL_ONE_DRAW_SHUT,
  /* Its stones in each zone, by row and then by column. A stone is shared between the middles
   * around it, which are at x = -5.3, -3.8, -2.4, -1.2, 0, 1.3 and |y| = 0, 0.4, 0.9, 1.6. */
  HL_ZONES,
  HL_TACTICS_PER_SIDE = HL_ZONES + HL_ZONE_ROWS * HL_ZONE_COLUMNS
};

/* Ours and then theirs, and after those our tactics and then theirs. */
enum {
  HL_FIRST_TACTIC = 2 * HL_PER_SIDE,
  HL_FEATURE_COUNT = HL_FIRST_TACTIC + 2 * HL_TACTICS_PER_SIDE
};

/* Features are worked out in groups, and a network pays only for those that it reads. */
enum {
  HL_BEST_GROUP = 1,
  HL_GUARD_GROUP = 2,
  HL_COVERED_GROUP = 4,
  HL_TACTIC_GROUP = 8,
  HL_ALL_GROUPS = 15
};

static inline unsigned hl_group_of(int feature) {
  if (feature >= HL_FIRST_TACTIC) return HL_TACTIC_GROUP;
  feature %= HL_PER_SIDE;
  if (feature <= HL_BY_SHOT_ROCK) return HL_BEST_GROUP;
  if (feature <= HL_GUARDS) return HL_GUARD_GROUP;
  return feature == HL_COVERED ? HL_COVERED_GROUP : 0;
}

extern const char *const HL_FEATURE_NAMES[HL_FEATURE_COUNT];
