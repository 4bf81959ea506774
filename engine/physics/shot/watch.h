/* Finds when a stone next meets another stone or a line.
 *
 * Each mover has a watch on the resting stones, and one on each mover and line that it might meet.
 * A watch is moved on only when it could be the next event. Its steps depend on the legs alone:
 * not on the order of the list, nor on how far ahead anyone asked. */
#pragma once

#include "leg_readings.h"
#include "probe_field.h"

enum { HL_LINE_COUNT = 3 };

typedef struct {
  HlSearch search;
  HlField field;  /* its obstacle serves for the other kinds of watch too */
  HlSet involved; /* a change to any of these stones voids the watch */
  uint8_t stone;
  bool on_field;
} HlWatch;

static inline int hl_obstacle(const HlWatch *watch) { return (int)watch->field.obstacle; }

typedef struct {
  int count, line_count;
  HlVec resting[HOGLINE_MAX_STONES]; /* the entries of other stones are stale */
  HlWatch stones[HOGLINE_MAX_STONES * (HOGLINE_MAX_STONES + 1) / 2];
  HlWatch lines[HOGLINE_MAX_STONES * HL_LINE_COUNT];
} HlWatches;

/* The stones on a sheet, for the watches to look at. */
typedef struct {
  const HoglineIce *ice;
  const HlLeg *legs;
  HlSet moving, resting;
  double now;
} HlScene;

/* Replaces the watches that involve these stones, whose legs have just changed or gone. */
void hl_watch_stones(HlWatches *watches, const HlScene *scene, HlSet changed);
void hl_watch_lines(HlWatches *watches, const HlScene *scene, HlSet changed);

/* The first contact at or before `horizon`, or NULL. At one instant the fastest closing comes
 * first, and then they go by position. */
const HlWatch *hl_next_contact(HlWatches *watches, const HlScene *scene, double horizon);
/* Likewise the first time that a stone leaves play. */
const HlWatch *hl_next_exit(HlWatches *watches, const HlScene *scene, double horizon);
