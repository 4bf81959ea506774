/* Many shots played from one position, several at a time: one in each lane of a vector. lanes.c is
 * compiled once for each kind of processor, so no type here depends on the number of lanes. */
#pragma once

#include <hogline.h>

enum { HL_MOST_LANES = 8, HL_NO_JAM = INT32_MAX };

/* Everything in it must have been checked, and the stones eased apart. */
typedef struct {
  const HoglineIce *ice;
  HoglineStone stones[HOGLINE_MAX_STONES];
  int stone_count;
  const HoglineShot *shots;
  int shot_count;
  HoglineOptions options; /* with one slip at least */
  HoglineResults results;
  int lanes; /* 2, 4 or 8, up to hl_most_lanes() */
} HlBatch;

/* What the lanes could not do. */
typedef struct {
  int alone;     /* throws that met something rare, such as a tie, and went to the event loop */
  int first_jam; /* the first throw that never settled, or HL_NO_JAM */
} HlTrouble;

/* The most lanes that this processor has. */
int hl_most_lanes(void);
/* The results are those of the event loop, to the bit, for any number of lanes or threads. */
HlTrouble hl_play_batch(const HlBatch *batch);

/* How a throw ended, before the no-tick rule. */
typedef struct {
  HoglinePoint positions[HOGLINE_MAX_STONES];
  unsigned in_play, touched; /* sets */
  bool foul, jammed;
} HlEnding;

/* Plays one throw of a batch in the event loop. */
void hl_play_alone(const HlBatch *batch, const HoglineShot *shot, HlEnding *ending);

/* Plays the throws from `first` to before `end`. For any processor, with AVX2, and with AVX-512. */
typedef HlTrouble HlPlayLanes(const HlBatch *batch, int first, int end);
HlPlayLanes hl_play_2_lanes, hl_play_4_lanes, hl_play_8_lanes;
