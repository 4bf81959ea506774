/* Finds when a stone next meets another stone or a line.
 *
 * Each mover has a watch on the resting stones, and one on each mover and line that it might meet.
 * A watch is moved on only when it could be the next event. Its steps depend on the legs alone:
 * not on the order of the list, nor on how far ahead anyone asked. */
#pragma once

#include "probe.h"

enum { HL_LINE_COUNT = 3 };

typedef struct {
  int count, line_count;
  /* Where the resting stones are, laid out for vector instructions. Other entries are stale. */
  double x[HL_MAX_STONES], y[HL_MAX_STONES];
  HlWatch stones[HL_MAX_STONES * (HL_MAX_STONES + 1) / 2];
  HlWatch lines[HL_MAX_STONES * HL_LINE_COUNT];
} HlWatches;

/* The stones on a sheet, for the watches to look at. */
typedef struct {
  const HlIce *ice;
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
