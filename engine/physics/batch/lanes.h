/* Several shots played at once, one in each lane of a vector, for their results alone. lanes.c is
 * compiled once for each kind of processor. No type here depends on the number of lanes. */
#pragma once

#include <stdbool.h>

#include "physics/ice/dimensions.h"
#include "physics/ice/ice.h"

enum { HL_MOST_LANES = 8 };

typedef struct {
  const HlIce *ice;
  bool lines, strict_hog;
  int count;
  double x[HL_MAX_STONES], y[HL_MAX_STONES];
  unsigned red, protected_stones; /* sets */
} HlLaneHouse;

typedef struct {
  double speed[HL_MOST_LANES], broom[HL_MOST_LANES], turn[HL_MOST_LANES];
  bool red[HL_MOST_LANES];

  /* A shot is `unfinished` if it met something rare, such as a tie, which only the event loop
   * knows how to settle. The others end just as that would leave them, to the bit. */
  bool unfinished[HL_MOST_LANES];
  int red_score[HL_MOST_LANES];
  double squared[HL_MAX_STONES][HL_MOST_LANES]; /* from the tee, or infinite when out of play */
} HlLaneShots;

typedef void HlPlayLanes(const HlLaneHouse *house, HlLaneShots *shots);
/* For any processor, with AVX2, and with AVX-512. */
HlPlayLanes hl_play_2_lanes, hl_play_4_lanes, hl_play_8_lanes;
