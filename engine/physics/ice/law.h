/* The one law that every ice obeys, and the knobs that set it. See docs/physics.md. */
#pragma once

#include <hogline.h>

/* A numeric knob, and the range over which the engine is known to be sound. */
typedef struct {
  const char *name, *field; /* in Lua, and in C */
  size_t offset;
  double min, max;
  double usual; /* in a preset that does not name it, and so in whatever was stored without it */
} HlKnobRange;

/* Every knob but the unit is a double. */
enum { HL_KNOB_COUNT = (sizeof(HoglineKnobs) - sizeof(HoglineUnit)) / sizeof(double) };
extern const HlKnobRange HL_KNOB_RANGES[];

HoglineKnobs hl_usual_knobs(void);

static inline double *hl_knob_in(HoglineKnobs *knobs, int knob) {
  return (double *)((char *)knobs + HL_KNOB_RANGES[knob].offset);
}

/* m/s². On keener ice a stone may never stop. */
#define HL_LEAST_SLOWING 0.02
/* The hardest throw must run this many lengths, or there is no takeout. */
#define HL_LEAST_REACH 1.5

/* m/s², along and across the travel of an unswept stone. Both are monotonic in speed. */
double hl_slowing(const HoglineKnobs *knobs, double speed);
double hl_sideways(const HoglineKnobs *knobs, double speed);
/* rad/s² */
double hl_spin_slowing(const HoglineKnobs *knobs, double speed);
/* The least slowing at any speed that can be thrown. */
double hl_least_slowing(const HoglineKnobs *knobs);
