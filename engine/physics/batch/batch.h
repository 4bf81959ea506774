/* Many shots played from one position. */
#pragma once

#include "lanes.h"
#include "physics/shot/sheet.h"
#include "slips.h"

/* Everything about a shot but the throw. */
typedef struct {
  const HlIce *ice;
  HlRules rules;
  HlLayout layout;
  HlSet protected_stones;
} HlSetup;

/* Leaves the sheet ready for a delivery. */
void hl_set_up(HlSheet *sheet, const HlSetup *setup);
/* Returns false if the shot jammed. */
bool hl_play_shot(const HlSetup *setup, const HlShot *shot, HlLayout *after);

/* 2, 4 or 8: the most that this processor can play at once. */
int hl_most_lanes(void);
/* Returns false for a position that only the event loop can play. */
bool hl_lane_house(const HlSetup *setup, HlLaneHouse *house);
void hl_play_lanes(int lanes, const HlLaneHouse *house, HlLaneShots *shots);

/* Fills in shots until `wanted` are ready, and returns how many are. It is called on the caller's
 * thread while the others play, and the batch ends where it falls short. */
typedef int HlSupply(void *source, int wanted);

/* Every shot is played once with each slip. */
typedef struct {
  const HlSetup *setup;
  const HlShot *shots;
  const HlSlip *slips;
  int shot_count, slip_count;
  int threads;
  HlSupply *supply; /* or NULL, if all the shots are ready */
  void *source;
} HlBatch;

enum { HL_JAMMED = INT8_MIN };

/* Writes the thrower's score, or HL_JAMMED, for each shot with each slip, shot by shot. Returns how
 * many shots it played. The results are the same for any number of threads. */
int hl_score_batch(const HlBatch *batch, int8_t scores[]);
